// Shift+Enter scrolls on to the next cell, and so past a verdict that has a tall picture under it.
const VERDICT = /^[○✗✓] /; // the signs of acclab/exercises/outcome.py

export function keepVerdictsInView(NotebookActions) {
  NotebookActions.executed.connect((_, { notebook, cell }) => {
    if (notebook.parent?.hasClass("acclab-lesson")) requestAnimationFrame(() => reveal(notebook, cell));
  });
}

function reveal(notebook, cell) {
  const outputs = [...cell.node.querySelectorAll(".jp-OutputArea-output")];
  const verdict = outputs.find(({ textContent }) => VERDICT.test(textContent));
  cell.toggleClass("acclab-judged", Boolean(verdict)); // for a picture that is yet to be drawn
  if (!verdict || notebook.widgets[notebook.activeCellIndex - 1] !== cell) return;
  if (verdict.getBoundingClientRect().top < notebook.node.getBoundingClientRect().top)
    verdict.scrollIntoView({ block: "center" });
}
