// A text area with line numbers. Python gets the text at each pause in typing, and when the focus
// leaves. It goes with its document's serial number, so it cannot land in another document.
const ROW = 17; // the line height in editor.css
const PAUSE = 300; // milliseconds
const ANSWER_WITHIN = 3000;

// Anywhere in the workbench, Shift+Enter runs the passes and not the cell. After a click on what
// takes no focus, or on a button that then goes away, the focus is on something around it.
function catchShiftEnter(el, run, signal) {
  const inside = (target) => el.closest(".acclab-workbench")?.contains(target);
  let clicked = false;
  const options = { capture: true, signal };
  addEventListener("pointerdown", ({ target }) => (clicked = inside(target)), options);
  addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.shiftKey || event.ctrlKey || event.metaKey)) return;
    if (!inside(event.target) && !(clicked && event.target.contains(el))) return;
    event.preventDefault();
    event.stopPropagation();
    run();
  }, options);
}

function render({ model, el }) {
  el.innerHTML = `<div class="acclab-editor"><div class="acclab-gutter" aria-hidden="true"></div>
    <textarea wrap="off" spellcheck="false" aria-label="program text"></textarea></div>
    <div class="acclab-unsaved" role="alert"></div>`;
  const [[gutter, area], unsaved] = [el.firstChild.children, el.lastChild];
  area.dataset.lmSuppressShortcuts = true; // JupyterLab would take letters for commands
  const author = String(Math.random());
  let [serial, unsent, sent] = [null, false, 0];
  let [pause, overdue] = [null, null];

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
    const another = serial !== model.get("serial");
    if (another) send(); // a busy kernel may bring a document while the user is typing in this one
    if (another || (model.get("author") !== author && !unsent)) area.value = model.get("text");
    if (another) area.scrollTo(0, 0);
    serial = model.get("serial");
    area.placeholder = model.get("placeholder");
    number();
  }
  function send() {
    if (!unsent) return;
    unsent = false;
    overdue ??= setTimeout(() => {
      unsaved.textContent = "Not saved yet: the kernel is busy or gone. If it is gone, copy this text before you run the cell.";
    }, ANSWER_WITHIN);
    const { buffer } = new TextEncoder().encode(area.value);
    sendInPieces(model, { serial, author, number: ++sent }, buffer);
  }
  function run() {
    send();
    model.send({ run: true });
  }

  area.addEventListener("input", ({ inputType }) => {
    unsent = true;
    clearTimeout(pause);
    pause = setTimeout(send, inputType === "insertFromPaste" ? 0 : PAUSE);
    number();
  });
  area.addEventListener("scroll", follow);
  area.addEventListener("blur", send);
  for (const name of ["text", "serial", "placeholder"]) model.on(`change:${name}`, show);
  model.on("change:error_line", () => {
    if (model.get("error_line")) area.scrollTop = (model.get("error_line") - 4) * ROW;
    number();
  });
  model.on("msg:custom", ({ focus, received }) => {
    if (focus) area.focus();
    if (!received) return;
    clearTimeout(overdue);
    overdue = null;
    if (received === sent) unsaved.textContent = "";
  });
  const listeners = new AbortController();
  catchShiftEnter(el, run, listeners.signal);
  addEventListener("beforeunload", send, { signal: listeners.signal });
  show();
  return () => (send(), listeners.abort());
}

export default { render };
