"""What pages report as errors. `conftest.py` fails the test during which one arrives."""

import re

# Patterns for "TEXT at ADDRESS", each with why acclab has no part in it.
NOT_OURS = [
    # A frame after its cells change, JupyterLab's notebook uses `_contentVisibilityObserver`, which it
    # has dropped if the restoring of tabs has moved the notebook meanwhile.
    r"^Uncaught .*null \(reading 'observe'\) at \S+/jlab_core\.",
    r'/jlab_core\.\S+, line \d+: TypeError: .*"observe", this._contentVisibilityObserver is null',
    # JupyterLab's `ReactiveToolbar.onAfterShow` resizes later, though its tab was closed meanwhile.
    r"^Uncaught .*null \(reading 'promise'\) at \S+/jlab_core\.",
]

errors: list[str] = []


def watch(context):
    """Note each `console.error`, failed request and uncaught exception in a Playwright context."""

    def note(message):
        if message.type == "error":
            errors.append(f"{message.text} at {message.location['url']}")

    def note_uncaught(event):
        errors.append(
            f"Uncaught {event.error.message} at {event.location['url']}\n{event.error.stack}"
        )

    context.on("console", note)
    context.on("weberror", note_uncaught)


def unexpected(expected):
    patterns = [*NOT_OURS, *expected]
    found = (error for error in errors if not any(re.search(each, error) for each in patterns))
    return list(dict.fromkeys(found))
