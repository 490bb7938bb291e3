// What keys do to a text area's text: new lines, indentation, undo and redo.
// The browser's own undo serves the whole page, and forgets a text that a script has changed.
const ROW = 17; // the line height in editor.css
const INDENT = "  ";
const MOST_REMEMBERED = 20_000_000; // characters, in all the steps of one history

function stateOf(area) {
  return { text: area.value, start: area.selectionStart, end: area.selectionEnd };
}

function lineStart(text, offset) {
  return text.slice(0, offset).lastIndexOf("\n") + 1;
}

function revealCaret(area) {
  const before = area.value.slice(0, area.selectionEnd).split("\n");
  const top = (before.length - 1) * ROW;
  area.scrollTop = Math.min(top, Math.max(area.scrollTop, top + ROW - area.clientHeight));
  if (!before.at(-1).trim()) area.scrollLeft = 0;
}

// A new line is indented as the one that it splits.
function breakLine(area) {
  const { text, start, end } = stateOf(area);
  const [indent] = text.slice(lineStart(text, start), start).match(/^[ \t]*/);
  area.setRangeText(`\n${indent}`, start, end, "end");
}

// Selected lines are shifted, never replaced.
function indent(area) {
  const { start, end } = stateOf(area);
  if (start === end) area.setRangeText(INDENT, start, end, "end");
  else shiftLines(area, (line) => line && INDENT + line);
}

function dedent(area) {
  shiftLines(area, (line) => line.replace(/^( {1,2}|\t)/, ""));
}

function shiftLines(area, shift) {
  const { text, start, end } = stateOf(area);
  const from = lineStart(text, start);
  const last = end > start ? end - 1 : end; // a selection may end with its last line's break
  const to = `${text}\n`.indexOf("\n", last);
  const lines = text.slice(from, to).split("\n").map(shift).join("\n");
  area.setRangeText(lines, from, to, "select");
  if (start === end) {
    const caret = Math.max(from, start + lines.length - (to - from));
    area.setSelectionRange(caret, caret);
  }
}

// A word that is typed, or a run of Backspace or of Delete, is one step.
class EditHistory {
  undos = [];
  redos = [];
  last = null; // the kind of the last edit, and where it left the caret

  record(before, after, kind) {
    const joins = /^(insertText|insertCompositionText|deleteContent)/.test(kind);
    const goesOn = this.last?.kind === kind && this.last.caret === before.start && before.start === before.end;
    const endsWord = kind === "insertText" && after.text[after.start - 1] === " ";
    if (!joins || !goesOn) this.undos.push(before);
    this.last = endsWord ? null : { kind, caret: after.start };
    this.redos = [];
    let size = this.undos.reduce((sum, { text }) => sum + text.length, 0);
    while (size > MOST_REMEMBERED && this.undos.length > 1) size -= this.undos.shift().text.length;
  }

  undo(area) {
    this.step(area, this.undos, this.redos);
  }

  redo(area) {
    this.step(area, this.redos, this.undos);
  }

  step(area, from, to) {
    if (!from.length) return;
    to.push(stateOf(area));
    const { text, start, end } = from.pop();
    area.value = text;
    area.setSelectionRange(start, end);
    this.last = null;
  }
}

