// Shows a Picture (see picture.py), links ops under the pointer, and follows the one clicked.
// It needs only get, set, save_changes, on and off of its model, and nothing of Jupyter.
// The SVG arrives escaped. All else is text, and is set as text.

const MANY_OPS = 200; // a function with more gets all controls at once
const TALL = 1500; // pixels. A taller picture gets a window that scrolls

function makePane(pane) {
  const element = make("div", "acclab-pane");
  element.innerHTML = pane.svg;
  element.style.setProperty("--width", `${pane.width}px`);
  return element;
}

function makeLegendEntry([text, color, backgroundColor]) {
  const entry = make("span", "", text);
  Object.assign(entry.style, { color, backgroundColor });
  return entry;
}

// A drag that begins beside the text pans; on text, it selects. Says whether the last one moved.
function panByDragging(viewport) {
  let [pane, distance] = [null, 0];
  viewport.addEventListener("pointerdown", ({ target }) => {
    [pane, distance] = [target.closest("text") ? null : target.closest(".acclab-pane"), 0];
    viewport.style.userSelect = pane ? "none" : "";
  });
  viewport.addEventListener("pointermove", ({ buttons, movementX, movementY }) => {
    if (!pane || buttons !== 1) return;
    distance += Math.abs(movementX) + Math.abs(movementY);
    for (const each of [viewport, pane]) each.scrollBy(-movementX, -movementY);
  });
  return () => distance > 4;
}

// The graph draws few arrows. An op under the pointer gets its others, for as long as it is there.
function showUses(panes, id) {
  for (const old of panes.querySelectorAll(".pointed")) old.remove();
  for (const pane of id === undefined ? [] : panes.children) {
    const node = (op) => pane.querySelector(`.node[data-op="${op}"]`);
    const operands = node(id)?.dataset.uses?.split(" ") ?? [];
    const users = [...pane.querySelectorAll(`[data-uses~="${id}"]`)].map((each) => each.dataset.op);
    for (const [from, to] of [...operands.map((op) => [op, id]), ...users.map((op) => [id, op])]) {
      if (!node(from) || !node(to) || pane.querySelector(`[data-ends="${from} ${to}"]`)) continue;
      const [[x0, y0], [x1, y1]] = [from, to].map((op) => {
        const box = node(op).getBBox();
        return [box.x, box.y + box.height / 2];
      });
      const x = Math.max(Math.min(x0, x1) - 16 - Math.abs(y1 - y0) / 8, -20);
      const arrow = document.createElementNS("http://www.w3.org/2000/svg", "path");
      arrow.setAttribute("d", `M${x0} ${y0}C${x} ${y0} ${x} ${y1} ${x1} ${y1}l-6 -4m6 4l-6 4`);
      arrow.classList.add("pointed");
      node(to).parentNode.append(arrow);
    }
  }
}

// A kernel sends the picture and the history as JSON text; a saved page has them as data.
function parsing(model) {
  const parsed = {};
  function get(name) {
    const value = model.get(name);
    if (typeof value !== "string" || !["picture", "history"].includes(name)) return value;
    if (parsed[name]?.text !== value) parsed[name] = { text: value, data: JSON.parse(value) };
    return parsed[name].data;
  }
  const rest = ["set", "save_changes", "on", "off"].map((name) => [name, model[name].bind(model)]);
  return { get, ...Object.fromEntries(rest) };
}

function render({ model: given, el }) {
  const model = parsing(given);
  const [strip, tools, drawers] = [makeStrip(model), makeTools(model, zoomBy), makeDrawers(model)];
  const [heading, panes] = [make("div", ""), make("div", "acclab-panes")];
  const viewport = make("div", "acclab-viewport", panes);
  const more = button("acclab-more", () => (toolsShown() ? showControls(false) : openTools()), "More controls");
  const foldAgain = button("acclab-link", () => send(model, "opened", []), "Fold again");
  const hint = make("span", "acclab-hint");
  const foot = make("div", "acclab-foot", ...drawers.map((each) => each.element), more, foldAgain, hint);
  const root = make("div", "acclab", strip.element, tools.element, heading, viewport, foot);
  root.tabIndex = 0;
  el.append(root);

  let side = -1; // the pane last clicked, since an op may show in both
  let clicked = null; // the element, since a variable may be named in many rows
  let zoom = 1;
  let toolsChosen = null; // until the reader has said
  let lifeOpen = null; // the same
  let lastStep = null;
  let sought = null; // an op that was asked for, and that the next picture will show
  const dragged = panByDragging(viewport);
  const large = () => Object.keys(model.get("history").ops ?? {}).length > MANY_OPS;
  const toolsShown = () => toolsChosen ?? large();
  const drawn = (id) => [...panes.querySelectorAll(`[data-op="${id}"]`)];
  const sideOf = (element) => [...panes.children].indexOf(element.closest(".acclab-pane"));
  function targetOf(id) {
    if (drawn(id).includes(clicked)) return clicked;
    const nodes = drawn(id).filter((each) => !each.matches(".name"));
    const all = nodes.length ? nodes : drawn(id);
    const pane = all.some((each) => sideOf(each) === side) ? side : all.length && sideOf(all.at(-1));
    return all.find((each) => sideOf(each) === pane);
  }

  // Give a class to an op, to its clones or its original, and to the arrows that touch them.
  function light(className, id) {
    const op = model.get("picture").ops[id];
    const ids = new Set(op ? [id, ...op.linked].map(String) : []);
    for (const element of panes.querySelectorAll("[data-op], [data-ends]")) {
      const own = (element.dataset.op ?? element.dataset.ends).split(" ");
      element.classList.toggle(className, own.some((each) => ids.has(each)));
    }
  }

  // An element's box, measured from the corner of all that the viewport scrolls over.
  function boxOf(element) {
    const [all, box] = [panes, element].map((each) => each.getBoundingClientRect());
    return new DOMRect(box.x - all.x, box.y - all.y, box.width, box.height);
  }

  function reveal(element) {
    const { top } = boxOf(element);
    const seen = top - viewport.scrollTop;
    if (seen < 0 || seen > viewport.clientHeight - 30) viewport.scrollTop = top - 60;
  }

  // The card opens below the op, or above it where there is no room.
  // In a timeline, what is above a row explains it, so that stays in sight.
  function placeCard(card, target) {
    reveal(target);
    const [pane, op] = [target.closest(".acclab-pane"), target].map(boxOf);
    card.style.left = `${pane.left + 16}px`;
    card.style.width = `${Math.min(pane.width, viewport.clientWidth) - 32}px`;
    const [above, below] = [op.top - card.offsetHeight - 4, op.bottom + 4];
    const fits = below + card.offsetHeight < viewport.scrollTop + viewport.clientHeight;
    const top = fits || above < viewport.scrollTop || el.closest(".acclab-timeline") ? below : above;
    card.style.top = `${top}px`;
    panes.style.minHeight = `${top + card.offsetHeight + 4}px`;
  }

  function showSelected() {
    const id = model.get("selected");
    light("selected", id);
    const old = root.querySelector(".acclab-card");
    if (old?.contains(document.activeElement)) root.focus({ preventScroll: true });
    old?.remove();
    panes.style.minHeight = "";
    const target = targetOf(id);
    const card = makeCard(model, id, target && sideOf(target));
    if (!card) return;
    const life = card.querySelector("details");
    if (life) {
      life.open = lifeOpen ?? toolsShown();
      life.firstChild.addEventListener("click", () => (lifeOpen = !life.open));
      life.ontoggle = () => target && card.isConnected && placeCard(card, target);
    }
    (target ? viewport : heading).append(card);
    if (target) placeCard(card, target);
  }

  // An op chosen from a table or by a key may lie off the screen.
  function goToSelected() {
    const id = model.get("selected");
    const asked = root.contains(document.activeElement) || id === sought;
    showSelected();
    sought = asked && !drawn(id).length ? id : null;
    if (!asked) return;
    const card = root.querySelector(".acclab-card");
    for (const each of [card, targetOf(id)]) each?.scrollIntoView({ block: "nearest" });
  }

  // The tools stand above the picture, which may be far from the button that opens them.
  function openTools() {
    showControls(true);
    tools.element.scrollIntoView({ block: "nearest" });
  }

  function showControls(chosen = toolsChosen) {
    toolsChosen = chosen;
    more.hidden = !model.get("history").stages;
    more.ariaExpanded = toolsShown();
    foldAgain.hidden = !model.get("opened").length;
    const folds = model.get("picture").folds?.length ? ", or a statement to open it" : "";
    const plain = `Click an op or a name to ask about it${folds}.`;
    hint.textContent = toolsShown() && !more.hidden ? tools.keys : plain;
    const tall = model.get("picture").panes.some(({ height }) => height > TALL);
    viewport.classList.toggle("scrolls", tall || zoom > 1);
    for (const each of [strip, tools, ...drawers]) each.update(toolsShown());
  }

  // A new step opens on its first change, unless an op is being followed.
  function showPicture() {
    const picture = model.get("picture");
    const legend = make("div", "acclab-legend", ...picture.legend.map(makeLegendEntry));
    heading.replaceChildren(legend, ...picture.notes.map((note) => make("div", "acclab-note", note)));
    panes.replaceChildren(...picture.panes.map(makePane));
    showControls();
    const step = `${model.get("history").function} ${model.get("step")}`;
    const ops = step === lastStep ? [] : [...panes.querySelectorAll("[data-op], .edited")];
    const changed = ops.find((each) => each.matches(".edited") || picture.ops[each.dataset.op]?.mark);
    if (changed && model.get("selected") === null) requestAnimationFrame(() => reveal(changed));
    lastStep = step;
    if (sought === null) showSelected();
    else goToSelected();
    sought = null;
  }

  function zoomBy(factor) {
    const old = zoom;
    zoom = Math.min(4, Math.max(0.4, zoom * factor));
    root.style.setProperty("--zoom", zoom);
    viewport.scrollTop *= zoom / old;
    showControls();
    showSelected();
  }

  function stepOp(by) {
    const ops = [...([...panes.children].at(side)?.querySelectorAll("[data-op]") ?? [])];
    const ids = [...new Set(ops.map((each) => Number(each.dataset.op)))];
    const next = ids[ids.indexOf(model.get("selected")) + by];
    if (next !== undefined) send(model, "selected", next);
  }

  const opAt = (event) => event.target.closest("[data-op]");
  function pointAt(id) {
    light("linked", id);
    showUses(panes, id);
  }
  panes.addEventListener("pointerover", (event) => pointAt(opAt(event)?.dataset.op));
  panes.addEventListener("pointerleave", () => pointAt(undefined));
  panes.addEventListener("click", (event) => {
    root.focus({ preventScroll: true });
    const selecting = !getSelection().isCollapsed && root.contains(getSelection().anchorNode);
    if (dragged() || (selecting && event.target.closest("text"))) return;
    const [op, fold] = [opAt(event), event.target.closest(".fold")];
    const { folds } = model.get("picture");
    if (fold && !op) return send(model, "opened", [...model.get("opened"), ...folds[fold.dataset.fold]]);
    const id = op ? Number(op.dataset.op) : null;
    const again = !op || (id === model.get("selected") && op === targetOf(id));
    side = again ? -1 : sideOf(op);
    clicked = op;
    send(model, "selected", again ? null : id);
    showSelected();
  });
  viewport.addEventListener("wheel", (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoomBy(event.deltaY < 0 ? 1.1 : 1 / 1.1);
  }, { passive: false });

  root.addEventListener("keydown", (event) => {
    const step = event.shiftKey ? stepEdit : stepStage;
    const action = {
      ArrowLeft: () => step(model, -1),
      ArrowRight: () => step(model, 1),
      ArrowUp: () => stepOp(-1),
      ArrowDown: () => stepOp(1),
      Escape: () => send(model, "selected", null),
      "+": () => zoomBy(1.25),
      "-": () => zoomBy(0.8),
      "/": () => (openTools(), tools.search.focus()),
    }[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const native = event.target.matches("input, select");
    const pressed = event.target !== root && event.key === "Enter" && !event.shiftKey;
    if (action || pressed) event.stopPropagation(); // Jupyter has its own uses for these keys
    if (!action || native) return;
    event.preventDefault();
    action();
  });

  const listeners = Object.entries({
    "change:picture": showPicture,
    "change:history": () => showControls(),
    "change:step": () => showControls(),
    "change:fortran": () => showControls(),
    "change:selected": goToSelected,
  });
  for (const [event, listener] of listeners) model.on(event, listener);
  showPicture();
  // An op may be selected from the start, and its card can be placed only once the panes have a size.
  const sized = new ResizeObserver(() => {
    if (!root.offsetWidth) return;
    sized.disconnect();
    if (el.closest(".acclab-finding")) sought = model.get("selected"); // the reader asked to see it
    goToSelected();
  });
  if (model.get("selected") !== null) sized.observe(root);
  return () => listeners.forEach(([event, listener]) => model.off(event, listener));
}

export default { render };
