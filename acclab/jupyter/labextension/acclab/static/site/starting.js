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
// The session must not be ready before it has a kernel, or the notebook would get no widget manager.
function startWhenShown(panel, app, announce) {
  const session = panel.sessionContext;
  if (!session.kernelPreference.shouldStart) return; // opened to be read only
  const shown = new Promise((resolve) => {
    const observer = new IntersectionObserver((changes) => changes.some((each) => each.isIntersecting) && resolve());
    app.restored.then(() => observer.observe(panel.node)); // until then, each tab has a turn in front
    panel.disposed.connect(() => observer.disconnect());
  });
  shown.then(() => session.session || announce());
  const initialize = session.initialize.bind(session);
  session.initialize = () => shown.then(initialize);
}

// JupyterLab would drop a cell that is run before the session has its kernel.
function runWhenReady(CodeCell) {
  const execute = CodeCell.execute;
  CodeCell.execute = async (cell, session, ...rest) => {
    if (!session.session) await session.ready;
    return execute(cell, session, ...rest);
  };
}

export async function starting(library) {
  runWhenReady((await library("@jupyterlab/cells")).CodeCell);

  function activate(app) {
    const href = new URL("starting.css", import.meta.url);
    document.head.append(element("link", { rel: "stylesheet", href }));
    const createNew = (panel) => startWhenShown(panel, app, watch(panel));
    app.docRegistry.addWidgetExtension("Notebook", { createNew });
  }

  const description = "Says that Python is starting, or that it could not.";
  return { id: "acclab:starting", description, autoStart: true, activate };
}
