// Brings stored exercise cards and the start page's list up to date, with no kernel.
// The file's format and the rule for the next exercise are those of acclab/exercises/progress.py.
const FILE = "acclab-progress.json";
const VERSION = 1;
const VERDICTS = { right: "✓ Right.", "not yet": "✗ Not yet." };

export function nextExercise(names, entries) {
  const furthest = Math.max(names.findLastIndex((name) => name in entries), 0);
  return [...names.slice(furthest), ...names.slice(0, furthest)].find((name) => !entries[name]?.done);
}

const isEntry = (entry) => Array.isArray(entry.ticked) && typeof entry.feedback === "string";

async function read(contents, notebook) {
  const folder = notebook.replace(/\/?[^/]*$/, "");
  const file = (await contents.get(folder)).content.find(({ name }) => name === FILE);
  if (!file) return { entries: {}, warning: "" };
  try {
    const { content } = await contents.get(file.path, { type: "file", format: "text", content: true });
    const { version, exercises } = JSON.parse(content);
    if (version > VERSION) return unread("is from a newer acclab");
    if (version === VERSION && Object.values(exercises).every(isEntry))
      return { entries: exercises, warning: "" };
  } catch {
    // It is reported below, and the kernel never writes over it.
  }
  return unread("cannot be read");
}

function unread(why) {
  const advice = "It is left as it is; rename it to start again.";
  return { entries: {}, warning: `Progress is not being saved: ${FILE} ${why}. ${advice}` };
}

export function withCode(text) {
  const code = (textContent) => Object.assign(document.createElement("code"), { textContent });
  return text.split(/`([^`\n]+)`/).map((part, index) => (index % 2 ? code(part) : part));
}

function fillCard(card, { entries, warning }) {
  const entry = entries[card.title] ?? { ticked: [] };
  const ticks = [...card.querySelectorAll(".acclab-tick")];
  for (const tick of ticks) tick.textContent = entry.ticked.includes(tick.title) ? "☑" : "☐";
  const earned = entry.ticked.every((name) => ticks.some(({ title }) => title === name));
  const state = earned && VERDICTS[entry.state];
  const verdict = state ? `${state} ${ticks.length ? entry.feedback : ""}` : warning;
  card.querySelector(".acclab-verdict").replaceChildren(...withCode(verdict));
}

// JupyterLab's handler, which opens a notebook in this window, is on the original link.
function twin(link) {
  const copy = link.cloneNode(true);
  copy.onclick = (event) => {
    event.preventDefault();
    link.click();
  };
  return copy;
}

function fillOverview(overview, { entries, warning }) {
  const steps = [...overview.querySelectorAll(".acclab-step")];
  const names = steps.map(({ title }) => title);
  for (const step of steps) {
    const { done, state } = entries[step.title] ?? {};
    step.querySelector("b").textContent = done ? "✓" : state === "not yet" ? "✗" : "○";
  }
  const summary = overview.querySelector(".acclab-next");
  const done = names.filter((name) => entries[name]?.done);
  summary.textContent = `${done.length} of ${names.length} exercises done.`;
  const next = steps[names.indexOf(nextExercise(names, entries))];
  if (next) {
    const [exercise, lesson] = [next, next.closest("tr")].map((each) => twin(each.querySelector("a")));
    summary.append(" Next: exercise ", exercise, ", in lesson ", lesson, ".");
  }
  overview.querySelector(".acclab-warning").textContent = warning;
}

// Returns a list of functions, each of which is called with the entries whenever they are read.
export function showProgress(panel, app) {
  const listeners = [];
  let progress, filled, timer;

  function fill() {
    if (!progress) return;
    for (const still of panel.node.querySelectorAll(".acclab-exercise, .acclab-overview")) {
      if (filled.has(still)) continue;
      filled.add(still);
      (still.matches(".acclab-exercise") ? fillCard : fillOverview)(still, progress);
    }
  }

  async function refresh() {
    if (panel.isDisposed) return;
    const found = await read(app.serviceManager.contents, panel.context.path);
    if (JSON.stringify(found) === JSON.stringify(progress)) return;
    [progress, filled] = [found, new WeakSet()];
    fill();
    listeners.forEach((listener) => listener(progress.entries));
  }

  const observer = new MutationObserver(fill); // JupyterLab draws a cell when it comes near
  observer.observe(panel.node, { childList: true, subtree: true });
  const whenShown = new IntersectionObserver(refresh);
  whenShown.observe(panel.node);
  panel.sessionContext.statusChanged.connect(() => {
    clearTimeout(timer);
    timer = setTimeout(refresh, 300);
  });
  window.addEventListener("focus", refresh);
  panel.disposed.connect(() => {
    observer.disconnect();
    whenShown.disconnect();
    window.removeEventListener("focus", refresh);
  });
  refresh();
  return listeners;
}
