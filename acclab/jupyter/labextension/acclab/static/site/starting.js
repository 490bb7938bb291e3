// In the static site Python takes some seconds to start. This says so, and says if it fails.
// The note floats over the notebook, so that the text does not jump when it goes.
import { element } from "./notes.js";

const SLOW = 60_000; // milliseconds
const STARTING = "Python is starting in your browser. You can read on; a cell that you run will wait for it.";
const STILL = "Python is still starting. A first visit downloads it, which is slow on a slow connection.";
const FAILED = "Python could not start, so cells will not run. You can still read the lesson.";

// Returns the function that puts the note up.
function watch(panel) {
  const session = panel.sessionContext;
  const note = element("div", { className: "acclab-starting", role: "status" });
  const again = element("button", { textContent: "Try again", onclick: () => session.restartKernel() });
  let timer;

  function say(textContent, ...more) {
    clearTimeout(timer);
    note.classList.toggle("acclab-failed", textContent === FAILED);
    note.replaceChildren(element("span", { textContent }), ...more);
    panel.node.append(note);
  }

  function done() {
    clearTimeout(timer);
    note.remove();
  }

  function begin() {
    say(STARTING);
    timer = setTimeout(() => say(STILL, again), SLOW);
  }

  // JupyterLite leaves a failed kernel's status as it was, and throws the reason as a bare string.
  function fail({ reason }) {
    if (!note.parentNode || typeof reason !== "string" || reason.endsWith("was disposed")) return;
    say(FAILED, again, element("small", { textContent: reason.trim().split("\n").at(-1) }));
  }

  session.kernelChanged.connect(() => (session.hasNoKernel ? done() : begin()));
  session.statusChanged.connect((_, status) => status === "restarting" && begin());
  session.iopubMessage.connect(done); // the first is an answer to JupyterLab's greeting
  window.addEventListener("unhandledrejection", fail);
  panel.disposed.connect(() => {
    done();
    window.removeEventListener("unhandledrejection", fail);
  });
  return begin;
}

// Each notebook has a Python of its own. The tabs of an earlier visit would all start theirs at once.
function startWhenShown(panel, app, announce) {
  const session = panel.sessionContext;
  const prefer = (shouldStart) => (session.kernelPreference = { ...session.kernelPreference, shouldStart });
  if (!session.kernelPreference.shouldStart) return; // opened to be read only
  prefer(false);
  const whenShown = new IntersectionObserver(async (changes) => {
    if (!changes.some((change) => change.isIntersecting)) return;
    whenShown.disconnect();
    prefer(true);
    if (!session.session) announce();
    await session.ready;
    if (!session.session) session.startKernel();
  });
  app.restored.then(() => whenShown.observe(panel.node)); // until then, each tab has a turn in front
  panel.disposed.connect(() => whenShown.disconnect());
}

export const starting = {
  id: "acclab:starting",
  description: "Says that Python is starting, or that it could not.",
  autoStart: true,
  activate(app) {
    const href = new URL("starting.css", import.meta.url);
    document.head.append(element("link", { rel: "stylesheet", href }));
    const createNew = (panel) => startWhenShown(panel, app, watch(panel));
    app.docRegistry.addWidgetExtension("Notebook", { createNew });
  },
};
