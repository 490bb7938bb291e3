// A text area with line numbers. Python gets the text when the focus leaves, before any click
// on another control, so no keystroke can arrive late and land in another document.
function render({ model, el }) {
  el.classList.add("acclab-editor");
  el.innerHTML = `<div class="acclab-gutter" aria-hidden="true"></div>
    <textarea wrap="off" spellcheck="false" aria-label="program text" data-lm-suppress-shortcuts="true"></textarea>`;
  const [gutter, area] = el.children;
  const row = 17; // the line height in editor.css
  let known = ""; // the text that Python has
  let unsent = false;

  function follow() {
    gutter.scrollTop = area.scrollTop;
    area.style.backgroundPositionY = `${((model.get("error_line") ?? -1) - 1) * row}px`;
  }
  function number() {
    const mark = (_, index) => (index + 1 === model.get("error_line") ? "× " : "") + (index + 1);
    gutter.textContent = area.value.split("\n").map(mark).join("\n") + "\n\n\n";
    follow();
  }
  function show() {
    if (known !== model.get("text")) {
      // A busy kernel may bring another document while the user is typing in this one.
      if (unsent) model.send({ unsent: area.value });
      area.value = known = model.get("text");
      unsent = false;
      area.scrollTo(0, 0);
    }
    area.placeholder = model.get("placeholder");
    number();
  }
  function send() {
    unsent = false;
    model.set("text", (known = area.value));
    model.save_changes();
  }

  area.addEventListener("input", () => {
    unsent = true;
    number();
  });
  area.addEventListener("scroll", follow);
  area.addEventListener("blur", () => unsent && send());
  area.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.shiftKey || event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (unsent) send();
    model.send({ run: true });
  });
  model.on("change:text", show);
  model.on("change:placeholder", show);
  model.on("change:error_line", () => {
    if (model.get("error_line")) area.scrollTop = (model.get("error_line") - 4) * row;
    number();
  });
  show();
}

export default { render };
