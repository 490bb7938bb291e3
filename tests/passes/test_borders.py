"""What crosses the border of each construct."""

import acclab


def rows(program):
    return {border.title: list(map(repr, border.rows)) for border in acclab.borders(program)}


def test_implicit_clauses_take_the_place_of_raw_addresses():
    run = acclab.apply(acclab.load("set_first"), "acc-implicit-data")
    assert rows(run.input) == {
        "acc.serial, line 4": ["raw x, a (host addresses)", "raw %1, %c1 (host values)"]
    }
    assert rows(run.result)["acc.serial, line 4"] == [
        "copy a (implicit, in and out)",
        "firstprivate x (implicit, by value)",
        "raw %1, %c1 (host values)",
    ]


def test_present_data_does_not_move_and_a_loops_private_is_not_raw():
    run = acclab.apply(acclab.load("jacobi_data_region"), "acc-implicit-data")
    kernel = next(each for each in acclab.borders(run.result) if each.op.name == "acc.parallel")
    by_kind = {row.kind: row for row in kernel.rows}
    assert (sorted(by_kind["present"].names), by_kind["present"].moves) == (["u", "unew"], False)
    assert (sorted(by_kind["private"].names), by_kind["private"].moves) == (["i", "j"], False)
    assert by_kind["raw"].effect == "host values"


def test_a_compute_region_has_the_rows_of_its_construct():
    run = acclab.apply(acclab.load("private_scalar"), "acc-recipe-materialization")
    lowered = acclab.apply(run.result, "acc-compute-lowering").result
    region, loop = acclab.borders(lowered)
    assert (region.op.name, loop.levels) == ("acc.compute_region", "block_x")
    assert "copyout a (stated, out only)" in map(repr, region.rows)


def test_a_directive_names_its_queue_and_device():
    assert rows(acclab.load("two_devices"))["acc.wait, line 9"] == ["wait 7", "devnum 1"]
