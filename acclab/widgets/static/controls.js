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

const MANY_PASSES = 8; // with more, a pass that made no edit is only a number

function makeStrip(model) {
  const element = make("div", "acclab-strip");
  let made = null; // the stages that the buttons stand for
  function makeStop([first, last]) {
    const { name, edits } = made[last];
    const stop = button("", () => send(model, "step", [first, last, 0]));
    stop.dataset.stages = `${first} ${last}`;
    if (last - first !== 1) stop.append(last ? "all" : "input");
    else {
      if (edits.length || made.length <= MANY_PASSES + 1) {
        stop.append(`${last}. ${name} `, make("b", "", edits.length));
      } else stop.append(`${last}`, make("span", "acclab-pass-name", `. ${name}`));
      stop.title = `${name}. Edits in this function: ${edits.length}`;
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
    }
  }
  return { element, update };
}

// The ops on the screen that have all the words, each as its own pane has it. The best come first:
// whole words before parts of words, and the op that defines a value before its users.
function findOps(model, wanted) {
  const split = (text) => text.toLowerCase().split(/[\s(),[\]{}=]+/).filter(Boolean);
  const words = split(wanted);
  const found = new Map();
  const { panes } = model.get("picture");
  for (const pane of words.length ? panes.toReversed() : []) {
    for (const [id, text] of Object.entries(pane.texts)) {
      const { variable, source } = model.get("history").ops?.[id] ?? {};
      const [own, all] = [`${text} ${variable ?? ""}`, `${text} ${variable ?? ""} ${source ?? ""}`];
      if (!words.every((word) => all.toLowerCase().includes(word))) continue;
      const whole = words.every((word) => split(own).includes(word));
      const defines = words.includes(split(text)[0]) || words.includes(variable?.toLowerCase());
      const rank = 4 * whole + 2 * (whole && defines) + words.every((word) => own.toLowerCase().includes(word));
      const where = [variable, source?.split(": ")[0], panes.length > 1 && pane.title].filter(Boolean);
      const label = text.split(/ : | \{/)[0].slice(0, 60) + (where.length ? ` (${where.join(", ")})` : "");
      if (rank > (found.get(id)?.rank ?? -1)) found.set(id, { id, rank, label });
    }
  }
  return [...found.values()].sort((a, b) => b.rank - a.rank);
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
    const wanted = search.value.trim();
    const all = findOps(model, wanted);
    const links = all.slice(0, 12).map(({ id, label }) => opLink(model, id, label));
    const rest = all.length > 12 ? `and ${all.length - 12} more` : "";
    found.replaceChildren(...links, wanted && !all.length ? "No such op in this function, at these stages." : rest);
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
