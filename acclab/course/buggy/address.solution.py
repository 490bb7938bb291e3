import acclab
from acclab.course.buggy import compiler


class AddressesStay(acclab.OperationMove):
    def can_move_out_of(self, op, candidate):
        if candidate is None:
            return True
        return not any(value.type.is_address for value in candidate.operands + candidate.results)


rules = compiler.rules
for name in ["acc.serial", "acc.parallel", "acc.kernels"]:
    rules = rules.attach(name, "OperationMoveOpInterface", AddressesStay())
answer = compiler.with_rules(rules)
