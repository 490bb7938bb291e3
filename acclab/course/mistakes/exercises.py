"""The exercises of lesson 9, on where the data is and who shares it."""

from ...exercises import Choose, Exercise, TickBox
from ...passes.analysis.statements import fortran_line
from ...sim import simulate
from . import program
from .repair import Repair


def copying_lines() -> dict[str, TickBox]:
    """Each directive of `doubling`, and the transfers that the simulator saw it make."""
    done = simulate(program("doubling"))
    lines = enumerate((done.module.fortran or "").splitlines(), 1)
    directives = {number: line.strip() for number, line in lines if "!$acc" in line}
    moves = {}
    for event in done.events:
        if event.bytes and (line := fortran_line(event.op, done.module)):
            moves[line.number] = f"It copies `{event.text}` {event.kind.replace(' ', ' the ')}."
    nothing = "It copies nothing: `a` is present before it, and stays present after it."
    return {
        f"line{number}": TickBox(
            f"line {number}: {text}", number in moves, moves.get(number, nothing)
        )
        for number, text in directives.items()
    }


EXERCISES: dict[str, Exercise] = {
    "copies": Choose(
        task="Tick each directive of `doubling` at which the array `a` really travels, in either direction.",
        options=copying_lines,
        advice="Keep the count of `a` as you go down the program.",
        hints=[
            "A clause copies in only if the count was 0, and copies out only if it falls to 0.",
            "`update` does not look at the count.",
        ],
        lesson="The same clause, `copy(a)`, copies in and out for the `data` construct, and does nothing "
        "but count for the kernel inside it.",
    ),
    "cooling": Repair(
        name="cooling",
        task="Make `cooling` print 80 halfway. The array should stay on the device between steps.",
        hints=[
            "At the first `print`, which side has the valid copy, and which side reads?",
            "`update` names the side that receives the data.",
        ],
        lesson="One `update`, just where the host needs the data, and the other steps copy nothing.",
    ),
    "prices": Repair(
        name="prices",
        task="Make the kernel of `prices` use the new price, 12.",
        hints=[
            "Why does the `copyin(price)` on line 6 copy nothing? Would another `copyin` do better?",
            "Only one directive copies data that is already present.",
        ],
        lesson="A data clause makes sure that there is a copy. It does not make sure that the copy "
        "is up to date.",
    ),
    "smoothing": Repair(
        name="smoothing",
        task="Make `smoothing` keep the 3 and the 9 at the two ends of `smooth`.",
        hints=[
            "Which elements does the kernel write? Which does `copyout` bring back?",
            "Either the device gets the two ends first, or they must not come back.",
        ],
        lesson="`copy(smooth)` works too, at the price of one more transfer.",
    ),
    "votes": Repair(
        name="votes",
        task="Take the race out of `votes`, and keep the loop spread over the gangs.",
        hints=[
            "All gangs have to add to the same `tally`, so a copy that is thrown away is no help.",
            "Nobody may come between one gang's read and its write.",
        ],
        lesson="The gangs still come in any order, but a sum of integers is the same in every order.",
    ),
    "rainfall": Repair(
        name="rainfall",
        task="Take the race out of `rainfall`, and keep gangs, workers and lanes all at work.",
        hints=[
            "`private(total)` gives each worker a copy. Who shares that copy?",
            "Each lane needs a sum of its own, and line 13 needs all of them added up.",
        ],
        lesson="A clause belongs on the loop whose iterations would otherwise share the variable.",
    ),
}
