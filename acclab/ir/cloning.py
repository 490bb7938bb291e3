"""Deep copies of ops. A pass makes them through its rewriter."""

from .core import Block, Op, Value


def clone(root: Op, mapping: dict[Value, Value] | None = None) -> Op:
    """A deep copy with the same ids and names. `mapping` swaps operands, and gains the copies."""
    values = {} if mapping is None else mapping
    blocks: dict[Block, Block] = {}
    pairs = []
    for op in root.walk():
        copy = type(op)(op.definition, (), op.sizes, (), dict(op.attrs))
        copy.id, copy.origin, copy.place, copy.loc = op.id, op.origin, op.place, op.loc
        copy.clause = op.clause
        for result in op.results:
            values[result] = new = Value(result.type, copy, result.name)
            copy.results.append(new)
        for region in op.regions:
            new_region = copy.add_region()
            for block in region.blocks:
                blocks[block] = new_region.add_block(name=block.name)
                for arg in block.args:
                    values[arg] = blocks[block].add_arg(arg.type, arg.name)
                    values[arg].loc = arg.loc
        if op is not root:
            blocks[op.block].insert(copy)
        pairs.append((op, copy))
    for op, copy in pairs:  # last, since a use may stand above its definition in the text
        copy.set_operands([values.get(value, value) for value in op.operands])
        copy.successors = [blocks.get(block, block) for block in op.successors]
    return pairs[0][1]
