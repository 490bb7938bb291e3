"""Dominance among the blocks of a region: A dominates B if every path to B goes through A."""

from .core import Block, Region


def dominator_tree(region: Region) -> dict[Block, list[Block]]:
    """For each block that can be reached, the blocks that it dominates directly.

    This is the iteration of Cooper, Harvey and Kennedy, over the blocks in reverse postorder.
    """
    entry = region.blocks[0]
    before: dict[Block, list[Block]] = {entry: []}
    postorder = []
    stack = [(entry, iter(entry.successors))]
    while stack:
        block, successors = stack[-1]
        if (successor := next(successors, None)) is None:
            postorder.append(stack.pop()[0])
            continue
        if successor not in before:
            stack.append((successor, iter(successor.successors)))
        before.setdefault(successor, []).append(block)
    rank = {block: index for index, block in enumerate(postorder)}
    order = postorder[-2::-1]

    parent = {entry: entry}
    changed = True
    while changed:
        changed = False
        for block in order:
            common, *others = (each for each in before[block] if each in parent)
            for other in others:
                while common is not other:
                    if rank[common] < rank[other]:
                        common = parent[common]
                    else:
                        other = parent[other]
            changed |= parent.get(block) is not common
            parent[block] = common
    tree: dict[Block, list[Block]] = {block: [] for block in postorder}
    for block in order:
        tree[parent[block]].append(block)
    return tree


def reachable(start: Block, avoiding: Block) -> set[Block]:
    """The blocks that a path from `start` can reach without entering another."""
    found = set()
    stack = [start]
    while stack:
        if (block := stack.pop()) is not avoiding and block not in found:
            found.add(block)
            stack += block.successors
    return found


def dominator_walk(region: Region) -> list[tuple[Block, bool]]:
    """Each reachable block twice: with True before the blocks that it dominates, with False after."""
    if len(region.blocks) < 2:
        return [(block, entering) for block in region.blocks for entering in (True, False)]
    tree = dominator_tree(region)
    steps = []
    stack = [(region.blocks[0], True)]
    while stack:
        steps.append(step := stack.pop())
        if step[1]:
            stack += [(step[0], False), *((child, True) for child in reversed(tree[step[0]]))]
    return steps
