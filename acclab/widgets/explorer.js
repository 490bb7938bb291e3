// Shows a Picture (see picture.py), links ops under the pointer, and explains the one clicked.
// It needs only get, set, save_changes, on and off of its model, and nothing of Jupyter.
// The SVG and the legend arrive escaped. All else is text, and is set as text.

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

function makePane(pane) {
  const element = make("div", "acclab-pane");
  element.innerHTML = pane.svg;
  // Panes shrink a little to stay side by side. Past that they stack, and past that they scroll.
  element.style.flexBasis = `${pane.width * 0.82}px`;
  element.style.maxWidth = `${pane.width}px`;
  element.firstChild.style.minWidth = `${pane.width * 0.82}px`;
  return element;
}

function makeCard(op, text, compared) {
  const remarks = compared && !op.mark && !op.remarks.length ? ["No remark on this op."] : op.remarks;
  return make(
    "div",
    "acclab-card",
    make("code", "", text),
    ...op.about.map((line) => make("div", "acclab-about", line)),
    ...remarks.map((line) => make("div", "acclab-remark", line)),
  );
}

function render({ model, el }) {
  const root = make("div", "acclab");
  el.append(root);
  let clicked = null; // the element, since an op may show in both panes

  // Give a class to an op, to its clones or its original, and to the arrows that touch them.
  function light(className, id) {
    const op = model.get("picture").ops[id];
    const ids = new Set(op ? [id, ...op.linked].map(String) : []);
    for (const element of root.querySelectorAll("[data-op], [data-ends]")) {
      const own = (element.dataset.op ?? element.dataset.ends).split(" ");
      element.classList.toggle(className, own.some((each) => ids.has(each)));
    }
  }

  // The card opens below the op, or above it where there is no room.
  function showSelected() {
    const id = model.get("selected");
    const { panes, ops } = model.get("picture");
    light("selected", id);
    root.querySelector(".acclab-card")?.remove();
    const shown = [...root.querySelectorAll(`[data-op="${id}"]`)];
    const target = shown.includes(clicked) ? clicked : shown.at(-1);
    if (!target) return;
    const pane = target.closest(".acclab-pane");
    const index = [...pane.parentNode.children].indexOf(pane);
    const card = makeCard(ops[id], panes[index].texts[id], panes.length > 1);
    root.append(card);
    const anchor = target.matches(".cluster") ? target.querySelector("text") : target;
    const [all, side, op] = [root, pane, anchor].map((each) => each.getBoundingClientRect());
    card.style.left = `${side.left - all.left + 16}px`;
    card.style.width = `${side.width - 32}px`;
    const fits = op.bottom + card.offsetHeight + 4 < all.bottom;
    const top = fits ? op.bottom + 4 : op.top - card.offsetHeight - 4;
    card.style.top = `${Math.max(0, top - all.top)}px`;
  }

  function showPicture() {
    const picture = model.get("picture");
    const legend = make("div", "acclab-legend");
    legend.innerHTML = picture.legend;
    const hint = make("span", "acclab-hint", "Point at an op to follow it; click to ask about it.");
    const notes = picture.notes.map((note) => make("div", "acclab-note", note));
    const panes = make("div", "acclab-panes", ...picture.panes.map(makePane));
    const source = make("details", "", make("summary", "", "Fortran source"));
    source.append(make("pre", "", model.get("fortran")));
    source.open = root.querySelector("details")?.open ?? false;
    source.hidden = !model.get("fortran");
    root.replaceChildren(legend, ...notes, panes, make("div", "acclab-foot", source, hint));
    showSelected();
  }

  const opAt = (event) => event.target.closest("[data-op]");
  root.addEventListener("pointerover", (event) => light("linked", opAt(event)?.dataset.op));
  root.addEventListener("pointerleave", () => light("linked", null));
  root.addEventListener("click", (event) => {
    if (!getSelection().isCollapsed && root.contains(getSelection().anchorNode)) return; // a drag
    const again = opAt(event) === clicked && model.get("selected") !== null;
    clicked = again ? null : opAt(event);
    model.set("selected", clicked ? Number(clicked.dataset.op) : null);
    model.save_changes();
    showSelected();
  });

  const listeners = Object.entries({
    "change:picture": showPicture,
    "change:fortran": showPicture,
    "change:selected": showSelected,
  });
  for (const [event, listener] of listeners) model.on(event, listener);
  showPicture();
  return () => listeners.forEach(([event, listener]) => model.off(event, listener));
}

export default { render };
