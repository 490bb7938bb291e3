// The saved page. It follows the explorer's own script, and stands in for Python: where the widget
// has a picture drawn, this looks one up. report.py says what `saved` holds.

const saved = JSON.parse(document.getElementById("saved").textContent);
const state = { ...saved.state, opened: [] };
const events = new EventTarget();
const model = {
  get: (name) => state[name],
  set(name, value) {
    state[name] = value;
    events.dispatchEvent(new Event(`change:${name}`));
  },
  save_changes: () => lookUp(),
  on: (name, listener) => events.addEventListener(name, listener),
  off: (name, listener) => events.removeEventListener(name, listener),
};

const unpacked = new Map();
function unpack(text) {
  if (!unpacked.has(text)) {
    const bytes = new Blob([Uint8Array.from(atob(text), (char) => char.charCodeAt(0))]);
    const stream = bytes.stream().pipeThrough(new DecompressionStream("gzip"));
    unpacked.set(text, new Response(stream).json());
  }
  return unpacked.get(text);
}

let [onShow, asked, lastView] = [null, 0, null];
async function lookUp() {
  const turn = ++asked;
  const { history, steps } = saved.functions[chooser.value];
  const step = steps[state.step.slice(0, 2).join(" ")];
  const [told, { views, texts, ...shared }] = await Promise.all([history, step].map(unpack));
  if (turn !== asked) return;
  // There is no Graphviz here, so a graph's fold opens in the listing. So does an op in one, unless
  // the reader has just asked for the graph.
  const { selected, opened } = state;
  const drawn = views.graph[0].panes.some(({ svg }) => svg.includes(`data-op="${selected}"`));
  const hidden = selected !== null && selected in shared.ops && !drawn && state.view === lastView;
  if (state.view === "graph" && (opened.length || hidden)) {
    state.view = "listing";
    if (opened.length) state.selected = opened[0] < 0 ? ~opened[0] : opened[0];
  }
  lastView = state.view;
  const [folded, whole = folded] = views[state.view] ?? views.listing;
  const inFold = state.view !== "graph" && folded.folds.flat().includes(state.selected);
  if (opened.length || inFold) fold.checked = false;
  state.opened = [];
  fold.parentNode.hidden = whole === folded;
  const view = fold.checked ? folded : whole;
  for (const each of buttons) {
    each.ariaPressed = each.textContent === (state.view in views ? state.view : "listing");
    each.disabled = !(each.textContent in views);
  }
  if (view === onShow) return;
  onShow = view;
  if (told !== state.history) model.set("history", told);
  const panes = view.panes.map((pane, index) => ({ ...pane, texts: texts[index] }));
  model.set("picture", { ...view, ...shared, panes });
}

const buttons = saved.views.map((view) => button("", () => send(model, "view", view), view));
const chooser = make("select", "", ...saved.functions.map(({ name }, i) => new Option(name, i)));
chooser.value = saved.state.function;
chooser.onchange = () => send(model, "selected", null);
const fold = input("checkbox", () => send(model, "selected", fold.checked ? null : state.selected));
fold.checked = true;
const choice = labelled("function", chooser);
choice.hidden = saved.functions.length < 2;
const bar = make("div", "acclab-tools", make("span", "", ...buttons), choice, make("label", "", fold, "fold"));

const dark = matchMedia("(prefers-color-scheme: dark)");
(dark.onchange = () => (document.body.dataset.jpThemeLight = !dark.matches))();
document.querySelector("header").append(bar);
await lookUp();
render({ model, el: document.querySelector("main") });

// The page is all explorer, so its keys work wherever the focus is.
const root = document.querySelector("main > .acclab");
addEventListener("keydown", (event) => {
  if (root.contains(event.target) || event.target.matches("select") || event.key === "Enter") return;
  const scrolls = ["ArrowUp", "ArrowDown"].includes(event.key) && state.selected === null;
  if (!scrolls && !root.dispatchEvent(new KeyboardEvent("keydown", event))) {
    event.preventDefault();
  }
});
