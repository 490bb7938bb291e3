import acclab


class FullLoop(acclab.OperationMove):
    def can_move_out_of(self, op, candidate):
        if candidate is None:
            return True
        groups = ["privateOperands", "firstprivateOperands", "reductionOperands"]
        copies = [value for name in groups for value in op.group(name)]
        return not any(value in copies for value in candidate.operands + candidate.live_ins())


answer = FullLoop()
