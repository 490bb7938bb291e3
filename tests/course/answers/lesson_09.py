from acclab.course.mistakes import source
from tests.course.answers import edited, needing, right, unattempted, wrong


def changed(name, old, new):
    return edited(source(name), old, new)


ANSWERS = [
    right("09.copies", ["line4", "line9", "line11"]),
    wrong("09.cooling", "b", "traffic", bytes=384),
    wrong("09.cooling", "d", "finding", kind="stale"),
    wrong("09.prices", "a", "finding", variable="price"),
    wrong("09.smoothing", "a", "finding"),
    unattempted("09.votes", source("votes")),
    wrong("09.votes", "c", "work-moved", lost="parallel"),
    wrong("09.votes", "d", "finding", kind="race"),
    wrong("09.votes", "e", "error", error="unknown-fix"),
    wrong("09.votes", 3, "error", error="unknown-fix"),
    wrong("09.votes", "../cooling", "error", error="unknown-fix"),
    wrong("09.rainfall", "b", "finding", kind="uninitialized"),
    wrong("09.rainfall", "d", "work-moved", lost="vector"),
    *needing(
        "flang",
        right("09.cooling", changed("cooling", "then\n", "then\n!$ACC update host(heat(1:1))  ! just one\n")),
        right("09.prices", changed("prices", "  price = 12\n", "!$acc exit data delete(price)\nprice=12\n")),
        right("09.smoothing", changed("smoothing", "copyout(smooth)", "copy(smooth)")),
        right("09.votes", changed("votes", "1, 8\n", "1, 8\n!$acc atomic\n\n! one at a time\n")),
        right("09.votes", changed("votes", "    tally(vote(i)) =", "!$acc atomic\ntally(vote(i)) = &  ! split\n&")),
        right("09.votes", changed("votes", "copy(tally)", "reduction(+:tally)")),
        right("09.rainfall", changed("rainfall", "loop vector", "loop reduction(+:total) vector")),
        wrong("09.cooling", changed("cooling", "!$acc", "!"), "work-moved", lost="device"),
        wrong("09.cooling", changed("cooling", '"halfway", heat(1)', '"halfway", 80'), "statement-gone"),
        wrong("09.cooling", changed("cooling", "    if (step", "!$acc update self(heat)\nif (step"), "traffic"),
        wrong("09.smoothing", changed("smoothing", "parallel loop", "parallel loop if(.false.)"), "work-moved", lost="device"),
        wrong("09.votes", changed("votes", "loop gang", "loop gang num_gangs(1)"), "work-moved", lost="parallel"),
        wrong("09.votes", changed("votes", "loop gang", "loop seq"), "work-moved", lost="parallel"),
        wrong("09.votes", changed("votes", "end do", "end"), "error"),
    ),
]  # fmt: skip
