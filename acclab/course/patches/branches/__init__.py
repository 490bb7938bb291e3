"""Hoist invariant ops out of an `if` in a loop

LICM looks only at ops that stand directly in a loop's body, so a product
under an `if` is computed again in every iteration that takes the branch.
Let arithmetic step out of the `if` first. From there it is hoisted as usual.
"""
