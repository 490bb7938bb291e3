"""A patch's review in words and pictures, for a terminal, a notebook and one offline page."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from ..driver.saving import save_text
from ..passes import Run
from ..testing.learner_code import describe
from ..testing.patch_review import PatchReview
from .explorer.contrast import contrast
from .explorer.explorer import Explorer
from .markup import NO_MATH, count, escaped_lines, offline_page, tag, text_tag
from .view import View

TITLES = ("before the patch", "after the patch")
TEST_WORDS = {"passed": "passes", "failed": "fails", "unsupported": "cannot be run"}


class ReviewPart(NamedTuple):
    question: str
    answer: str
    listing: str = ""
    run: Run | None = None  # to draw


class ReviewPage(View, PatchReview):
    caption = "A review of the patch."

    @cached_property
    def parts(self) -> list[ReviewPart]:
        return [self.change(), *self.test(), *self.trial()]

    def change(self) -> ReviewPart:
        question = "What does it change?"
        sides = (self.before, self.after)
        failures = [
            f"It fails {title}: {side.error.message}"
            for title, side in zip(TITLES, sides, strict=True)
            if side.error
        ]
        if failures:
            working = next((side.run for side in sides if not side.error), None)
            return ReviewPart(question, "\n".join(failures), run=working)
        if not self.changes_program:
            return ReviewPart(question, "Nothing in this program.")
        both = contrast(self.before.run, self.after.run, TITLES)
        return ReviewPart(question, "The two sides give different IR for this program.", run=both)

    def test(self) -> Iterator[ReviewPart]:
        if self.test_notices is None:
            return
        before = TEST_WORDS[self.before.test_status]
        after = TEST_WORDS[self.after.test_status]
        verdict = "Yes" if self.test_notices else "No"
        if "unsupported" in (self.before.test_status, self.after.test_status):
            verdict = "Cannot tell"
        answer = f"{verdict}: it {before} before the patch, and {after} after it."
        results = [result for result in self.before.lit if result.status == "unsupported"]
        results += [result for result in self.after.lit if not result.passed]
        yield ReviewPart("Does the test notice?", answer, "\n".join(map(repr, results)))

    def trial(self) -> Iterator[ReviewPart]:
        question = "What did the author not try?"
        if found := self.counterexample:
            problem = str(found.comparison.verdict) if found.comparison else ""
            if found.error:
                problem = describe(found.error)
            answer = f"This program is right before the patch, and wrong after it: {problem}"
            yield ReviewPart(question, answer, str(found.program), found.run)
        elif self.tried:
            answer = f"The patch changes {self.changed} of {count(self.tried, 'program')}"
            if not self.changed:
                answer += ", so they say nothing about it."
            elif self.unjudged:
                answer += f". {self.changed - self.unjudged} of those are right after it. "
                answer += "The rest were not right before it either, or cannot be simulated."
            else:
                answer += ", and none wrongly. That is evidence, not proof."
            yield ReviewPart(question, answer)
        if self.missing_test:
            answer = f"The patch also changes this program. {self.missing_test.verdict}"
            yield ReviewPart("Which test is missing?", answer, self.missing_test.text)

    def __repr__(self) -> str:
        texts = (f"{part.question}\n{part.answer}\n{part.listing}".rstrip() for part in self.parts)
        return "\n\n".join(texts)

    def still(self) -> str:
        sections = []
        for part in self.parts:
            sections.append(text_tag("h3", part.question))
            sections.append(tag("p", escaped_lines(part.answer), style="white-space:pre-wrap"))
            if part.listing:
                sections.append(tag("pre", escaped_lines(part.listing), style="overflow-x:auto"))
            if part.run:
                explorer = Explorer(part.run, "graph", None, ())
                sections.append(explorer.still())
                explorer.close()
        return tag("div", *sections, class_=NO_MATH)

    def page(self) -> str:
        title = f"Review of a patch, on {self.before.run.input.title}"
        return offline_page(title, self.still())

    def save(self, path: str | Path) -> None:
        """Write one offline page."""
        save_text(path, self.page())
