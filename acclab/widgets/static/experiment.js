// An experiment's table. Python writes it; a click on a row tells Python which graph to show.

function render({ model, el }) {
  function mark() {
    for (const button of el.querySelectorAll("[data-row]"))
      button.ariaPressed = Number(button.dataset.row) === model.get("selected");
  }

  function draw() {
    el.innerHTML = model.get("html");
    mark();
  }

  el.addEventListener("click", (event) => {
    const button = event.target.closest("tr")?.querySelector("[data-row]");
    if (!button) return;
    model.set("selected", button.ariaPressed === "true" ? null : Number(button.dataset.row));
    model.save_changes();
    // The graph opens below the table, so make room for it there.
    if (model.get("selected") !== null && el.getBoundingClientRect().bottom > 0.7 * innerHeight)
      el.scrollIntoView({ block: "start", behavior: "smooth" });
  });
  // JupyterLab would take these keys for its own commands.
  el.dataset.lmSuppressShortcuts = "true";
  model.on("change:html", draw);
  model.on("change:selected", mark);
  draw();
}

export default { render };
