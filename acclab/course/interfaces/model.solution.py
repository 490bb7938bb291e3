def worth_it(op):
    return all(value.op and value.op.has("constant") for value in op.operands)


answer = worth_it
