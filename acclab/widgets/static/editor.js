// A text area with line numbers. Python gets the text at each pause in typing, and when the focus
// leaves. It goes with its document's serial number, so it cannot land in another document.
const PAUSE = 300; // milliseconds

function render({ model, el }) {
  el.innerHTML = `<div class="acclab-editor"><div class="acclab-gutter" aria-hidden="true"></div>
    <textarea wrap="off" spellcheck="false" autocapitalize="off" aria-label="program text"
      data-jp-suppress-context-menu></textarea></div>
    <div class="acclab-keys">Shift+Enter runs the passes. Esc, then Tab, leaves the editor.</div>
    <div class="acclab-unsaved" role="alert"></div>`;
  const [gutter, area] = el.firstChild.children;
  area.ariaDescription = el.querySelector(".acclab-keys").textContent;
  const drafts = new Drafts(model, el.lastChild);
  const histories = new Map(); // of the documents that were shown before, by their text
  let history = new EditHistory();
  let before = null; // the state that the browser is about to edit
  let serial = null;
  let unsent = false;
  let pause = null;

  function follow() {
    gutter.scrollTop = area.scrollTop;
    area.style.backgroundPositionY = `${((model.get("error_line") ?? -1) - 1) * ROW}px`;
  }
  function number() {
    const mark = (_, index) => (index + 1 === model.get("error_line") ? "× " : "") + (index + 1);
    gutter.textContent = area.value.split("\n").map(mark).join("\n") + "\n\n\n";
    follow();
  }
  function show() {
    const text = model.get("text");
    if (serial !== model.get("serial")) {
      send(); // a busy kernel may bring a document while the user is typing in this one
      if (area.value) histories.set(area.value, history);
      history = histories.get(text) ?? new EditHistory();
      histories.delete(text);
      area.value = text;
      area.setSelectionRange(0, 0);
      area.scrollTo(0, 0);
    } else if (model.get("author") !== drafts.author && !unsent) {
      area.value = text;
    }
    serial = model.get("serial");
    area.placeholder = model.get("placeholder");
    number();
  }
  function send() {
    if (!unsent) return;
    unsent = false;
    drafts.send(serial, area.value);
  }
  function edited(wait = PAUSE) {
    unsent = true;
    clearTimeout(pause);
    pause = setTimeout(send, wait);
    number();
  }

  // `change` edits the text. With a `kind`, that is a step of the history.
  function edit(change, kind) {
    const old = stateOf(area);
    if (old.start !== old.end) send();
    change(area);
    revealCaret(area);
    if (area.value === old.text) return;
    if (kind) history.record(old, stateOf(area), kind);
    edited();
  }
  const actions = {
    breakLine: () => edit(breakLine, "insertLineBreak"),
    indent: () => edit(indent, "formatIndent"),
    dedent: () => edit(dedent, "formatOutdent"),
    undo: () => edit(() => history.undo(area)),
    redo: () => edit(() => history.redo(area)),
    run() {
      send();
      model.send({ run: true });
    },
  };

  area.addEventListener("beforeinput", (event) => {
    const fromMenu = { historyUndo: actions.undo, historyRedo: actions.redo }[event.inputType];
    if (fromMenu) {
      event.preventDefault();
      if (document.activeElement === area) fromMenu();
      return;
    }
    before = stateOf(area);
    if (before.start !== before.end) send(); // so that Python has what is about to be replaced
  });
  area.addEventListener("input", ({ inputType }) => {
    if (before) history.record(before, stateOf(area), inputType);
    before = null; // one insertion of several lines may come as several events
    edited(inputType === "insertFromPaste" ? 0 : PAUSE);
  });
  area.addEventListener("scroll", follow);
  area.addEventListener("blur", send);
  for (const name of ["text", "serial", "placeholder"]) model.on(`change:${name}`, show);
  model.on("change:error_line", () => {
    if (model.get("error_line")) area.scrollTop = (model.get("error_line") - 4) * ROW;
    number();
  });
  model.on("msg:custom", (message) => {
    if (message.focus) area.focus();
    else drafts.answered(message);
  });
  const listeners = new AbortController();
  takeKeys(area, actions, listeners.signal);
  for (const name of ["beforeunload", "pagehide"]) addEventListener(name, send, { signal: listeners.signal });
  show();
  drafts.sendLeftovers();
  return () => {
    listeners.abort();
    send();
  };
}

export default { render };
