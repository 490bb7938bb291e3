"""What holds for tests and notebooks alike: how outputs are compared, and when a skip fails."""

import base64
import html
import os
import re

import pytest
from nbval.plugin import IPyNbCell

os.environ["ACCLAB_PROGRESS"] = "off"  # no test or kernel reads or writes a learner's progress

SVG_URI = re.compile(r"data:image/svg\+xml;base64,([A-Za-z0-9+/=]+)")
SVG = re.compile(r"(?:<\?xml.*?)?<svg\b.*?</svg>(?!\s*</svg>)", re.DOTALL)
IMG = re.compile(r"<img\b[^>]*>")
SIZE = re.compile(r"""(?:width|height)(?:="|='|: ?)[\d.]+""")


def describe(svg):
    """A picture's labels and classes. Their places and order depend on the Graphviz at hand."""
    labels = re.findall(r"<text\b[^>]*>(.*?)</text>", svg, re.DOTALL)
    labels = [" ".join(html.unescape(re.sub("<[^>]*>", "", label)).split()) for label in labels]
    return "\n".join([*sorted(labels), *sorted(re.findall(r'\bclass="[^"]*"', svg))])


def without_geometry(output):
    if not isinstance(output, str):
        return output
    output = IMG.sub(lambda img: SIZE.sub("", img[0]), output)
    output = SVG.sub(lambda svg: describe(svg[0]), output)
    return SVG_URI.sub(lambda uri: describe(base64.b64decode(uri[1]).decode()), output)


def pytest_itemcollected(item):
    if isinstance(item, IPyNbCell):
        item.sanitize = without_geometry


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
