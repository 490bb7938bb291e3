// A sentence above a document, with at most one button. Each topic has one note at a time.
import { withCode } from "../progress.js";

export const element = (name, properties) => Object.assign(document.createElement(name), properties);

export function notesOf(panel, Widget) {
  const bar = new Widget();
  bar.addClass("acclab-notes");
  const notes = new Map();

  function fit() {
    bar.node.replaceChildren(...notes.values());
    const height = [...notes.values()].reduce((sum, note) => sum + note.offsetHeight, 0);
    bar.node.style.minHeight = `${height}px`;
    panel.contentHeader.fit();
  }
  const resized = new ResizeObserver(() => requestAnimationFrame(() => panel.isDisposed || fit()));
  resized.observe(panel.node);
  panel.disposed.connect(() => resized.disconnect());
  panel.contentHeader.addWidget(bar);

  function remove(topic) {
    if (notes.delete(topic)) fit();
  }

  // What stands in backquotes is code.
  function show(topic, text, label = "Close", onclick = () => remove(topic)) {
    const [note, sentence] = [element("div", { className: "acclab-note", role: "status" }), element("p")];
    sentence.append(...withCode(text));
    note.append(sentence, element("button", { textContent: label, onclick }));
    notes.set(topic, note);
    fit();
  }
  return { show, remove };
}
