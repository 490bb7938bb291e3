from acclab.course.mistakes import source
from tests.course.answers import edited, needing, right, unattempted, wrong


def changed(name, old, new):
    return edited(source(name), old, new)


def atomic(old, new):
    return edited(source("votes_b"), old, new)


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
    wrong("09.rainfall", "d", "work-moved", lost="vector lane", line=11),
    *needing(
        "flang",
        right("09.cooling", changed("cooling", "then\n", "then\n!$ACC update host(heat(1:1))  ! just one\n")),
        right("09.prices", changed("prices", "  price = 12\n", "!$acc exit data delete(price)\nPrice=12\n")),
        right("09.smoothing", changed("smoothing", "copyout(smooth)", "copy(smooth)")),
        right("09.votes", changed("votes", "1, 8\n", "1, 8\n!$acc atomic\n\n! one at a time\n")),
        right("09.votes", changed("votes", "    tally(vote(i)) =", "!$acc atomic\ntally(vote(i)) = &  ! split\n&")),
        right("09.votes", changed("votes", "copy(tally)", "reduction(+:tally)")),
        right("09.rainfall", changed("rainfall", "loop vector", "loop reduction(+:total) vector")),
        wrong("09.cooling", changed("cooling", "!$acc", "!"), "work-moved", lost="device"),
        wrong("09.cooling", changed("cooling", '"halfway", heat(1)', '"halfway", 80'), "statement-changed", line=11),
        wrong("09.cooling", changed("cooling", "    if (step", "!$acc update self(heat)\nif (step"), "traffic"),
        wrong("09.smoothing", changed("smoothing", "parallel loop", "parallel loop if(.false.)"), "work-moved", lost="device"),
        wrong("09.votes", changed("votes", "loop gang", "loop gang num_gangs(1)"), "work-moved", lost="parallel"),
        wrong("09.votes", changed("votes", "loop gang", "loop seq"), "work-moved", lost="parallel"),
        right("09.votes", atomic("parallel loop gang", "parallel loop")),
        right("09.votes", atomic("parallel loop gang", "kernels loop gang independent")),
        right("09.rainfall", edited(source("rainfall_a"), "loop gang", "loop gang worker collapse(2) private(total)", "!$acc loop worker private(total)", "")),
        wrong("09.votes", changed("votes", "parallel loop gang", "kernels loop gang"), "work-moved", lost="parallel", line=7),
        wrong("09.votes", changed("votes", "loop gang", "loop gang auto"), "work-moved", lost="parallel"),
        wrong("09.votes", atomic("loop gang", "loop gang(static: 8)"), "work-moved", lost="parallel"),
        right("09.votes", atomic("loop gang", "loop gang tile(2)")),
        wrong("09.votes", atomic("loop gang", "loop gang tile(8)"), "work-moved", lost="parallel"),
        wrong("09.votes", atomic("parallel loop gang", "kernels loop independent gang(num: 1)"), "work-moved", lost="parallel"),
        wrong("09.rainfall", edited(source("rainfall_a"), "parallel loop", "kernels loop", " loop ", " loop independent ", "vector", "vector(1)"), "work-moved", lost="vector lane"),
        wrong("09.votes", atomic("loop gang", "loop vector"), "work-moved", lost="gang"),
        wrong("09.rainfall", changed("rainfall", "loop gang", "loop gang vector_length(1)"), "work-moved", lost="vector lane"),
        wrong("09.smoothing", changed("smoothing", "  print", "smooth(1) = 3\nsmooth(6) = 9\nprint"), "statement-changed", line=9),
        wrong("09.smoothing", changed("smoothing", "  print", "!@acc smooth(1:6:5) = [3, 9]\nprint"), "statement-changed", line=9),
        wrong("09.smoothing", changed("smoothing", "i = 2, 5", "i = 2, 4"), "statement-changed", line=6),
        wrong("09.cooling", edited(source("cooling_b"), "parallel loop", "parallel loop if(step > 3)"), "work-moved", lost="device"),
        wrong("09.votes", changed("votes", "end do", "end"), "error"),
        wrong("09.prices", edited(source("prices_b"), "!$acc exit data delete(price)", ""), "left-on-device", variable="price", line=4),
        wrong("09.prices", edited(source("prices_b"), "  price = 12", "!$acc enter data create(price)\nprice = 12"), "left-on-device", line=4),
        right("09.prices", edited(source("prices_b"), "enter data copyin", "declare create", "  price = 10\n", "", "  price = 12", "price = 10\nprice = 12", "!$acc exit data delete(price)", "")),
    ),
]  # fmt: skip
