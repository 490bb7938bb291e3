// Restores a lesson's kernel: up to the learner's place, or up to a cell that was run too early.
import { nextExercise } from "./progress.js";

// As in acclab/exercises/overview.py, where `\w` is a letter or a digit of any script.
const CALL = /\bexercise\(\s*["']([\p{L}\p{N}_-]+\.[\p{L}\p{N}_-]+)["']/gu;
const INTERRUPTED = ["KeyboardInterrupt", "Kernel Interrupt"]; // the second is JupyterLite's
const source = (cell) => cell.model.sharedModel.source;
const codeCells = (panel) => panel.content.widgets.filter((cell) => cell.model.type === "code");
const reveal = (panel, cell) => {
  panel.content.activeCellIndex = panel.content.widgets.indexOf(cell);
  // The button that was pressed is disabled or gone, and Shift+Enter should go on from here.
  if (panel.isVisible && document.activeElement === document.body) panel.content.activate();
  return panel.content.scrollToItem(panel.content.activeCellIndex, "center");
};

// Unlike Run All Above, this unfolds no output, and does not stop at an unfinished answer's error.
async function runDownTo(panel, last) {
  const session = panel.sessionContext;
  await session.ready;
  if (session.hasNoKernel) await session.changeKernel({ name: panel.model.defaultKernelName });
  const cells = codeCells(panel);
  for (const cell of cells.slice(0, cells.indexOf(last) + 1)) {
    if (cell.isDisposed) continue; // deleted meanwhile, or the lesson was closed
    const folded = cell.outputHidden;
    const running = cell.constructor.execute(cell, session);
    cell.outputHidden = folded;
    const reply = await running.catch(() => null); // a restart of the kernel cancels it
    if (panel.isDisposed) return;
    if (reply === null || INTERRUPTED.includes(reply?.content.ename)) return reveal(panel, cell);
  }
  await reveal(panel, last);
}

// Each exercise with the first cell that names it, in the notebook's order.
function places(panel) {
  const found = new Map();
  for (const cell of codeCells(panel))
    for (const [, name] of source(cell).matchAll(CALL)) if (!found.has(name)) found.set(name, cell);
  return found;
}

export function goOnButton(panel, ToolbarButton, readEntries) {
  if (!places(panel).size) return;
  let running = false;
  const tooltip = "Run the cells from the top down to your next exercise. Folded answers stay folded.";
  const button = new ToolbarButton({ label: "Run to my place", tooltip, onClick: goOn });

  async function goOn() {
    if (running) return;
    running = true;
    button.enabled = false;
    try {
      const entries = await readEntries();
      const next = nextExercise([...places(panel).keys()], entries);
      await runDownTo(panel, places(panel).get(next) ?? codeCells(panel).at(-1));
    } finally {
      running = false;
      button.enabled = true;
    }
  }
  button.addClass("acclab-go-on");
  panel.toolbar.insertItem(0, "acclab-go-on", button); // a narrow toolbar hides its last items
}

function defines(cell, name) {
  const word = `\\b${name}\\b`;
  const forms = [
    `(?:[\\w(), ]*,\\s*)?${word}(?:\\s*,[\\w(), ]*)?\\s*(?::[^=\\n]+)?=(?!=)`,
    `(?:def|class|%%mlir|%%fortran) ${word}`,
    `(?:from \\S+ )?import .*${word}`,
  ];
  return new RegExp(`^(?:${forms.join("|")})`, "m").test(source(cell));
}

// The name whose absence an error complains of. The cell magics come with `import acclab`.
function missingName(output) {
  const { name, text, evalue } = output.toJSON();
  const message = String(name === "stderr" ? text : evalue);
  if (/Cell magic `%%(mlir|fortran)` not found/.test(message)) return "acclab";
  return output.type === "error" ? message.match(/^name '(\w+)' is not defined/)?.[1] : undefined;
}

function advice(name, definer) {
  const line = source(definer).split("\n").find((text) => new RegExp(`\\b${name}\\b`).test(text));
  const text = `This cell needs ${name}. First run the cell above that has the line`;
  const code = Object.assign(document.createElement("code"), { textContent: line }).outerHTML;
  const button = '<button class="acclab-run-above">Run the cells down to here</button>';
  return { "text/plain": `${text} ${line}`, "text/html": `<p>${text} ${code}</p>${button}` };
}

export function explainEarlyCells(panel) {
  function explain(cell) {
    if (cell.isDisposed) return;
    const { outputs } = cell.model;
    const name = outputs.length && missingName(outputs.get(outputs.length - 1));
    const cells = codeCells(panel);
    const definer = name && cells.slice(0, cells.indexOf(cell)).findLast((each) => defines(each, name));
    if (!definer) return;
    const before = outputs.toJSON().slice(0, -1);
    outputs.clear();
    outputs.fromJSON([...before, { output_type: "display_data", data: advice(name, definer), metadata: {} }]);
  }

  panel.sessionContext.iopubMessage.connect((_, { header, content, parent_header: parent }) => {
    const complains = header.msg_type === "error" || content.name === "stderr";
    if (!complains || !parent.msg_id || panel.isDisposed) return;
    const cell = codeCells(panel).find((each) => each.outputArea.future?.msg.header.msg_id === parent.msg_id);
    cell?.outputArea.future.done.then(() => explain(cell), () => {});
  });
  panel.node.addEventListener("click", ({ target }) => {
    if (target.matches(".acclab-run-above"))
      runDownTo(panel, codeCells(panel).find((cell) => cell.node.contains(target)));
  });
}
