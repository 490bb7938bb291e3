def my_first_attempt(rewriter):
    for block in rewriter.blocks():
        stored = {}
        for op in block:
            if op.name == "fir.store":
                value, address = op.operands
                stored[address] = value
            elif op.name == "fir.load" and op.operands[0] in stored:
                rewriter.replace(op, [stored[op.operands[0]]], "that was the last value stored")
            elif op.name == "fir.load":
                rewriter.refuse(op, f"stays: no store to {op.operands[0]} is known")


answer = my_first_attempt
