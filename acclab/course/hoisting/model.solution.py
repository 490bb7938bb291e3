import acclab


class FinerLoop(acclab.OperationMove):
    def can_move_out_of(self, op, candidate):
        if candidate is None:
            return True
        return not any(value in op.group("privateOperands") for value in candidate.operands)


answer = FinerLoop()
