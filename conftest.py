"""What holds for tests and notebooks alike: no progress is kept, and a skip can fail."""

import os

import pytest

os.environ["ACCLAB_PROGRESS"] = "off"  # no test or kernel reads or writes a learner's progress


def refuse_skip(report):
    if report.skipped and not hasattr(report, "wasxfail") and os.getenv("ACCLAB_NO_SKIP") == "1":
        report.outcome = "failed"
        report.longrepr = f"ACCLAB_NO_SKIP=1 allows no skip. {report.longrepr[2]}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return refuse_skip((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return refuse_skip((yield))
