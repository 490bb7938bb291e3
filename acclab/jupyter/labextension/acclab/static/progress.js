// Brings stored exercise cards and the start page's list up to date, with no kernel.
// The file's format and the rule for the next exercise are those of acclab/exercises/progress.py.
const FILE = "acclab-progress.json";
const VERSION = 1;
const VERDICTS = { right: "✓ Right.", "not yet": "✗ Not yet." };

export function nextExercise(names, entries) {
  const isWork = ({ ticked, state, done }) => done || ticked.length || state !== "not attempted";
  const latest = Object.keys(entries).findLast((name) => names.includes(name) && isWork(entries[name]));
  const start = Math.max(names.indexOf(latest), 0);
  return [...names.slice(start), ...names.slice(0, start)].find((name) => !entries[name]?.done);
}

const isEntry = (entry) => Array.isArray(entry.ticked) && typeof entry.feedback === "string";

async function read(contents, notebook) {
  const folder = notebook.replace(/\/?[^/]*$/, "");
  const file = (await contents.get(folder, { content: true })).content.find(({ name }) => name === FILE);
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

// Any lesson's kernel may write the file, and so may another window or the file browser.
// Returns a function that takes a lesson in, and gives the function that reads its entries.
export function followProgress(app) {
  const refreshers = new Set();
  let timer;
  function soon() {
    timer ??= setTimeout(() => {
      timer = undefined;
      refreshers.forEach((refresh) => refresh());
    }, 300);
  }
  app.shell.currentChanged?.connect(soon);
  app.serviceManager.contents.fileChanged.connect(soon);
  window.addEventListener("focus", soon);

  return (panel) => {
    const { refresh, entries } = showProgress(panel, app.serviceManager.contents);
    const ifShown = () => panel.isVisible && refresh();
    refreshers.add(ifShown);
    panel.disposed.connect(() => refreshers.delete(ifShown));
    // The status of the kernel itself does not change for a click, which a subshell handles.
    panel.sessionContext.iopubMessage.connect((_, { content }) => content.execution_state === "idle" && soon());
    refresh();
    return entries;
  };
}

function showProgress(panel, contents) {
  let progress, filled;
  let reading = Promise.resolve();

  function fill() {
    if (!progress) return;
    for (const still of panel.node.querySelectorAll(".acclab-exercise, .acclab-overview")) {
      if (filled.has(still)) continue;
      filled.add(still);
      (still.matches(".acclab-exercise") ? fillCard : fillOverview)(still, progress);
    }
  }

  async function readAndFill() {
    const found = await read(contents, panel.context.path);
    if (JSON.stringify(found) === JSON.stringify(progress)) return;
    [progress, filled] = [found, new WeakSet()];
    fill();
  }

  // One at a time, so that an older answer cannot come last. With the server gone, all stays as it is.
  const refresh = () => (reading = reading.then(readAndFill).catch(console.warn));
  const entries = () => refresh().then(() => progress?.entries ?? {});

  const observer = new MutationObserver(fill); // JupyterLab draws a cell when it comes near
  observer.observe(panel.node, { childList: true, subtree: true });
  panel.disposed.connect(() => observer.disconnect());
  return { refresh, entries };
}
