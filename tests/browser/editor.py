"""Working in the workbench's editor with real keys. Setting its value would go around JupyterLab."""

import re

from playwright.sync_api import expect

from .cells import TIMEOUT


def press(page, keys):
    for key in keys.split():
        page.keyboard.press(key)


def retype(editor, text):
    """Type a text over the editor's, without its indentation. Returns what was typed."""
    text = re.sub(r"(?m)^ +", "", text)
    editor.press("Control+a")
    editor.page.keyboard.type(text)
    expect(editor).to_have_value(text)
    return text


def begin_text(bench):
    editor = bench.get_by_label("program text")
    bench.get_by_role("button", name="New text").press("Enter")
    expect(editor).to_have_value("", timeout=TIMEOUT)
    expect(editor).to_be_focused(timeout=TIMEOUT)
    return editor


def try_editing_keys(bench):
    """Leaves "one", and "two" indented below it, in a new text."""
    editor = begin_text(bench)
    text = "one\n  two"
    for keys, value in [
        ("o n e Enter Tab t w o", text),
        ("Enter x", f"{text}\n  x"),
        ("Shift+Tab", f"{text}\nx"),
        ("Control+z Control+z Control+z", text),
        ("Control+z", "one\n  "),
        ("Control+Shift+Z", text),
        ("Control+a Tab", "  one\n    two"),
        ("Shift+Tab", text),
        ("Control+x Control+v Control+v", text + text),
        ("Control+z Control+z", ""),
        ("Control+y", text),
        ("Control+a Delete Control+z", text),
    ]:
        press(bench.page, keys)
        expect(editor, f"after {keys}").to_have_value(value)
    press(bench.page, "Escape Tab")
    expect(bench.get_by_label("passes", exact=True)).to_be_focused()
    press(bench.page, "Shift+Tab Shift+Tab")  # on the way through, Tab edits nothing
    expect(bench.get_by_role("button", name="Upload")).to_be_focused()
    expect(editor).to_have_value(text)
    return editor
