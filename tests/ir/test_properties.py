"""Seeded property tests of the parser and the printer."""

import re
import warnings
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import acclab
from acclab.ir import print_ir
from acclab.ir.text import quote

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)

scalars = st.sampled_from(
    ["i1", "i32", "ui8", "index", "f64", "complex<f32>", "!fir.logical<4>", "!fir.char<1,?>"]
)
types = st.recursive(
    scalars,
    lambda inner: st.one_of(
        st.builds("!fir.{}<{}>".format, st.sampled_from(["ref", "box", "heap"]), inner),
        st.builds("!fir.array<3x?x{}>".format, inner),
        st.builds("!fir.type<t{{a:{},b:{}}}>".format, inner, inner),
        st.builds("tuple<{}, {}>".format, inner, inner),
        st.builds("({}) -> ({})".format, inner, inner),
    ),
    max_leaves=5,
)
attributes = st.recursive(
    st.one_of(
        st.text().map(quote),
        st.text(min_size=1).map(lambda name: "@" + quote(name)),
        st.integers(-(2**31), 2**31 - 1).map("{} : i32".format),
        st.floats(allow_nan=False, allow_infinity=False, width=32).map("{:.17e} : f32".format),
        st.floats(allow_nan=False, allow_infinity=False).map("{:.17e}".format),
        types,
    ),
    lambda inner: st.one_of(
        st.lists(inner, max_size=3).map(lambda items: f"[{', '.join(items)}]"),
        st.builds("{{{} = {}}}".format, st.text(min_size=1).map(quote), inner),
    ),
    max_leaves=5,
)


@st.composite
def bodies(draw, values=("%n",), depth=0):
    values, lines = list(values), []
    for index in range(draw(st.integers(0, 4))):
        name, (a, b) = f"%v{depth}_{index}", (draw(st.sampled_from(values)) for _ in "ab")
        kind = draw(st.integers(0, 4 if depth < 3 else 1))
        if kind == 0:
            lines.append(f"{name} = arith.addi {a}, {b} {{note = {draw(attributes)}}} : index")
            values.append(name)
        elif kind == 1:
            lines.append(f"{name} = fir.undefined {draw(types)}")
        elif kind == 2:
            lines.append(
                f"fir.do_loop {name} = {a} to {b} step {a} {{ {draw(bodies([*values, name], depth + 1))} }}"
            )
        else:
            lines.append(
                f"acc.parallel async({a} : index) {{ {draw(bodies(values, depth + 1))} acc.yield }}"
            )
    return draw(st.sampled_from(["\n", " "])).join(lines)


def structure(module):
    ops = module.walk()
    values = [
        v
        for op in ops
        for v in (*op.results, *(a for r in op.regions for b in r.blocks for a in b.args))
    ]
    number = {value: index for index, value in enumerate(values)}
    rows = [
        (op.name, op.attrs, op.sizes, [number[v] for v in op.operands], len(op.children()))
        for op in ops
    ]
    return rows, [value.type for value in values]


@seeded
@given(bodies(), st.booleans(), st.booleans(), st.booleans())
@pytest.mark.slow
def test_print_then_parse_gives_the_same_ir(body, generic, renumber, locations):
    module = acclab.parse(f"func.func @f(%n: index) {{ {body} return }}")
    assert structure(acclab.parse(print_ir(module, generic, renumber, locations))) == structure(
        module
    )


@cache
def samples():
    ops = [
        op
        for name in acclab.examples()
        for op in acclab.load(name).children()
        if 3 < len(op.walk()) < 70
    ]
    return [
        re.findall(r"[%@#!^]?[\w.]+|\s+|.", print_ir(op, generic))
        for op in ops
        for generic in (False, True)
    ]


@settings(seeded, max_examples=600)
@given(st.randoms(use_true_random=True), st.text(max_size=2))
@pytest.mark.slow
def test_mutated_text_gives_ir_or_an_error(random, noise):
    tokens = list(random.choice(samples()))
    for _ in range(random.randint(1, 3)):
        at = random.randrange(len(tokens))
        tokens[at : at + random.choice([0, 1, 1, 4])] = [
            random.choice(["", noise, random.choice(tokens)])
        ]
    try:
        with warnings.catch_warnings(action="ignore"):
            module = acclab.parse("".join(tokens))
    except acclab.Error as error:
        assert error.place or "UTF-8" in error.message
    else:
        assert print_ir(acclab.apply(module, "cse").result, renumber=True)
