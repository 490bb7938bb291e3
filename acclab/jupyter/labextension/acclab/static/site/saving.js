// Saves a document as it is edited, and keeps two tabs on one document from losing either's work.
const DELAY = 300; // milliseconds from an edit to its save

// A document's text, without what opening it, starting its kernel or looking at it changes.
export function essence(content) {
  if (!content.cells) return content;
  const { kernelspec, language_info, widgets, ...metadata } = content.metadata;
  const plain = ({ metadata: { trusted, collapsed, ...metadata }, ...cell }) => ({ ...cell, metadata });
  // A file may have a text as a list of lines, and its keys in any order.
  return JSON.stringify({ metadata, cells: content.cells.map(plain) }, (_, value) => {
    if (Array.isArray(value)) return value.every((line) => typeof line === "string") ? value.join("") : value;
    return value && typeof value === "object" ? Object.fromEntries(Object.entries(value).sort()) : value;
  });
}

export function snapshot({ model, contentsModel: { type } }) {
  if (type === "notebook" && model.cells) return { type, format: "json", content: model.toJSON() };
  return { type, format: "text", content: model.toString() };
}

export async function freeName(contents, path, word) {
  for (let number = 1; ; number++) {
    const name = path.replace(/(\.[^./]*)?$/, `-${word}${number > 1 ? `-${number}` : ""}$1`);
    if (!(await contents.get(name, { content: false }).catch(() => null))) return name;
  }
}

// Returns what the learner should be told.
async function keepBeside(contents, path, file) {
  const name = await freeName(contents, path, "other-tab");
  await contents.save(name, file);
  return `\`${path}\` was changed in two tabs at once. One of the versions is kept as \`${name}\`.`;
}

// A page that is going has no time for a save. It can only write to localStorage, for the next one.
const lastEdits = (site) => `acclab unsaved v1 ${site} `;

export async function saveLastEdits({ contents, site }) {
  const news = [];
  for (const [key, edits] of Object.entries(localStorage)) {
    if (!key.startsWith(lastEdits(site))) continue;
    const path = key.slice(lastEdits(site).length);
    const { file, since } = JSON.parse(edits);
    const stored = await contents.get(path, { content: true, format: file.format }).catch(() => null);
    if (!stored || new Date(stored.last_modified) <= new Date(since)) await contents.save(path, file);
    else if (essence(stored.content) !== essence(file.content)) news.push(await keepBeside(contents, path, file));
    localStorage.removeItem(key);
  }
  return news.join(" ");
}

// Returns a function that saves now, and one that tells whether there is something left to save.
export function saveAsEdited(context, { contents, site }, notes) {
  const current = () => essence(snapshot(context).content);
  const otherTabs = new BroadcastChannel(`acclab ${site}`);
  let saved = current();
  let saving, timer;
  let failed = false; // JupyterLab has shown a dialog for it, and would again at each edit
  let queue = Promise.resolve();

  function leaveLastEdits() {
    const edits = { file: snapshot(context), since: context.contentsModel.last_modified };
    if (current() !== saved) localStorage.setItem(lastEdits(site) + context.path, JSON.stringify(edits));
  }

  async function synchronize() {
    if (context.isDisposed || failed) return;
    const stored = await contents.get(context.path, { content: false }).catch(() => null);
    if (context.isDisposed) return; // it was closed meanwhile, and its empty model would pass for an edit
    if (stored && new Date(stored.last_modified) > new Date(context.contentsModel.last_modified)) {
      if (current() !== saved) notes.show("tabs", await keepBeside(contents, context.path, snapshot(context)));
      if (!context.isDisposed) await context.revert();
      if (context.isDisposed) return;
      saved = current();
    }
    if (current() !== saved) await context.save();
    else context.model.dirty = false;
  }

  function save() {
    clearTimeout(timer);
    timer = undefined;
    const alone = () => navigator.locks?.request(site + context.path, synchronize) ?? synchronize();
    return (queue = queue.then(alone).catch(console.warn));
  }

  const soon = () => (timer ??= setTimeout(save, DELAY));
  context.model.contentChanged.connect(soon);
  context.model.stateChanged.connect(soon);
  context.saveState.connect((_, state) => {
    if (state === "started") saving = current();
    failed = state === "failed";
    if (state !== "completed") return;
    saved = saving;
    otherTabs.postMessage(context.path);
  });
  function retry(_, { type }) {
    if (type !== "delete" || !failed) return;
    failed = false;
    soon();
  }
  contents.fileChanged.connect(retry);
  otherTabs.onmessage = ({ data }) => data === context.path && document.hasFocus() && save();
  const listening = new AbortController();
  const { signal } = listening;
  for (const event of ["focus", "blur", "visibilitychange"]) window.addEventListener(event, save, { signal });
  window.addEventListener("pagehide", leaveLastEdits, { signal });
  context.disposed.connect(() => {
    listening.abort();
    otherTabs.close();
    contents.fileChanged.disconnect(retry);
  });
  return { save, unsaved: () => current() !== saved };
}
