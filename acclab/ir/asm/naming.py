"""Numbers values as mlir-opt does when it prints."""

from ..core import Op, Region, Value


def number_values(root: Op, generic: bool) -> dict[Value, str]:
    """A region's values are numbered before any inside it, and sibling regions start alike.

    In generic form no number is used twice, and no op suggests a name such as `%c1_i32`.
    """
    names = (
        {value: value.name for value in (*root.operands, *root.results, *root.live_ins())}
        if root.parent
        else {}
    )
    taken: set[str] = set()

    def number(region: Region, value: int, arg: int, clash: int) -> tuple[int, int]:
        mine, inner = [], []

        def unique(stem: str) -> str:
            nonlocal clash
            name = stem
            while name in taken:
                name, clash = f"{stem}_{clash}", clash + 1
            taken.add(name)
            mine.append(name)
            return name

        for index, block in enumerate(region.blocks):
            for each in block.args:
                if (
                    not generic
                    and not index
                    and (name := region.op.definition.argument_name(region.op))
                ):
                    names[each] = f"%{unique(name)}"
                    continue
                names[each] = f"%{value}" if index else f"%arg{arg}"
                value, arg = (value + 1, arg) if index else (value, arg + 1)
            for op in block:
                inner += op.regions
                if not op.results:
                    continue
                if not generic and (name := op.definition.result_name(op)):
                    name = unique(name)
                else:
                    name, value = str(value), value + 1
                if len(op.results) == 1:
                    names[op.results[0]] = f"%{name}"
                else:
                    names.update((result, f"%{name}#{i}") for i, result in enumerate(op.results))
        for nested in reversed(inner):
            reached = number(nested, value, arg, clash)
            if generic:
                value, arg = reached
        taken.difference_update(mine)
        return value, arg

    for region in reversed(root.regions):
        number(region, 0, 0, 0)
    return names
