// The controls above the picture. They are made once and then updated, so they keep the focus.
// The model's `step` is [first stage, last stage, the number of one edit or else 0].

// The whole run, the input alone, then each pass.
function stops(stages) {
  const each = stages.map((_, index) => [Math.max(index - 1, 0), index]);
  return stages.length > 2 ? [[0, stages.length - 1], ...each] : each;
}

function stepStage(model, by) {
  const [first, last] = model.get("step");
  if (model.get("history").contrast) return;
  const all = stops(model.get("history").stages ?? []);
  const here = all.findIndex(([a, b]) => a === first && b === last);
  const next = all[(here < 0 ? last + 1 : here) + by];
  if (next) send(model, "step", [...next, 0]);
}

// The numbers of the edits that there are to step through, after a 0 for the whole pass.
function editsOnShow(model) {
  const [first, last] = model.get("step");
  const { stages, live } = model.get("history");
  return [0, ...(live && last === first + 1 ? stages[last].edits : [])];
}

function stepEdit(model, by) {
  const [first, last, edit] = model.get("step");
  const edits = editsOnShow(model);
  const next = edits[edits.indexOf(edit) + by];
  if (next !== undefined) send(model, "step", [first, last, next]);
}

function makeStrip(model) {
  const element = make("div", "acclab-strip");
  let made = null; // the stages that the buttons stand for
  function makeStop([first, last]) {
    const { name, edits } = made[last];
    const stop = button("", () => send(model, "step", [first, last, 0]));
    stop.dataset.stages = `${first} ${last}`;
    if (last - first !== 1) stop.append(last ? "all" : "input");
    else {
      stop.append(`${last}. ${name} `, make("b", "", edits.length));
      stop.title = `Edits in this function: ${edits.length}`;
      stop.classList.toggle("idle", !edits.length);
    }
    return stop;
  }
  function update(everything) {
    const { stages, contrast } = model.get("history");
    element.hidden = !stages || contrast || stages.length < (everything ? 2 : 3);
    if (!stages) return;
    if (made !== stages) {
      made = stages;
      element.replaceChildren("pass", ...stops(stages).map(makeStop));
    }
    for (const stop of element.children) {
      stop.ariaPressed = stop.dataset.stages === model.get("step").slice(0, 2).join(" ");
      const top = stop.offsetTop - element.scrollTop;
      if (stop.ariaPressed === "true" && (top < 0 || top > element.clientHeight - 20)) {
        element.scrollTop = stop.offsetTop;
      }
    }
  }
  return { element, update };
}

function makeTools(model, zoomBy) {
  const [from, to] = [make("select", ""), make("select", "")];
  from.onchange = () => send(model, "step", [+from.value, Math.max(from.value, to.value), 0]);
  to.onchange = () => send(model, "step", [Math.min(from.value, to.value), +to.value, 0]);
  const pair = make("span", "", labelled("compare", from), labelled("with", to));

  const slider = input("range", () => {
    send(model, "step", [...model.get("step").slice(0, 2), editsOnShow(model)[slider.value]]);
  });
  const position = make("span", "");
  const edits = make("span", "", labelled("edit", slider), position);

  const found = make("div", "acclab-found");
  const search = input("search", showFound);
  search.placeholder = "%12, fir.load, a variable";
  search.dataset.lmSuppressShortcuts = true; // JupyterLab would take letters for commands
  search.addEventListener("keydown", ({ key }) => key === "Enter" && found.firstElementChild?.click());
  function showFound() {
    const wanted = search.value.trim().toLowerCase();
    const ops = wanted ? Object.entries(model.get("history").ops ?? {}) : [];
    const text = (op) => [op.label, op.variable && `(${op.variable})`].filter(Boolean).join(" ");
    const exact = (op) => text(op).toLowerCase().split(/[ ()]/).includes(wanted);
    const all = ops.filter(([, op]) => text(op).toLowerCase().includes(wanted));
    all.sort(([, a], [, b]) => exact(b) - exact(a));
    const links = all.slice(0, 12).map(([id, op]) => opLink(model, id, text(op)));
    const rest = all.length > 12 ? `and ${all.length - 12} more` : "";
    found.replaceChildren(...links, wanted && !all.length ? "No such op in this function." : rest);
  }

  const zoom = (sign, name, factor) =>
    Object.assign(button("", () => zoomBy(factor), sign), { ariaLabel: name, title: name });
  const zooms = make("span", "", zoom("−", "zoom out", 0.8), zoom("+", "zoom in", 1.25));
  const keys = "Keys: ← → pass, Shift+← → edit, ↑ ↓ op, Esc let go, / find, + − zoom. Drag to pan.";
  const element = make("div", "acclab-tools", labelled("find", search), zooms, pair, edits, found);

  function update(shown) {
    const { stages, saved, contrast } = model.get("history");
    element.hidden = !shown || !stages;
    if (!stages) return;
    const [first, last, edit] = model.get("step");
    pair.hidden = saved || contrast || stages.length < 3;
    for (const [select, stage] of [[from, first], [to, last]]) {
      const names = stages.map(({ name }, index) => (index ? `${index}. ${name}` : name));
      select.replaceChildren(...names.map((name, index) => new Option(name, index)));
      select.value = stage;
    }
    const numbers = editsOnShow(model);
    edits.hidden = numbers.length < 2;
    slider.max = numbers.length - 1;
    slider.value = numbers.indexOf(edit);
    position.textContent = `${edit ? `${slider.value} of` : "all"} ${slider.max}`;
    showFound();
  }
  return { element, update, search, keys };
}
