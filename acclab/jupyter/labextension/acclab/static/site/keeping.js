// Keeps a learner's work in the browser site, and says so when it cannot.
import { downloadTools, downloadWork } from "./download.js";
import { answerEveryRequest, reportRenameConflicts, startKernelsAfterWorker } from "./drive.js";
import { closeIfUnread, readSiteFiles } from "./files.js";
import { notesOf } from "./notes.js";
import { saveAsEdited, saveLastEdits } from "./saving.js";
import { explainInterrupts } from "./stopping.js";
import { followSite } from "./versions.js";

const REFUSED = "Nothing is kept here: this browser lets the site store no data. Download your work before you leave.";
const FULL = "Your latest work could not be stored: the browser's storage is full or failing. Download your work, then delete large files.";
const NO_WORKER =
  "Ticks, verdicts and files that Python writes are not kept here, and Python cannot read your uploads. " +
  "That takes a service worker, which browsers allow only on https or localhost, and some not in a private window.";

export async function keeping(library) {
  const { IServiceWorkerManager, ServiceWorkerManager } = await library("@jupyterlite/apputils");
  const { DriveContentsProcessor, IKernelClient } = await library("@jupyterlite/services");
  const { PageConfig } = await library("@jupyterlab/coreutils");
  const { ToolbarButton } = await library("@jupyterlab/ui-components");
  const { Widget } = await library("@lumino/widgets");
  const site = PageConfig.getBaseUrl();
  const tools = downloadTools(site);
  // This would take the worker from a kernel that is starting in another tab. Browsers update it anyway.
  ServiceWorkerManager.prototype._unregisterOldServiceWorkers = async () => {};

  async function activate(app, kernels, serviceWorker) {
    const canWrite = startKernelsAfterWorker(kernels, serviceWorker);
    const { contents } = app.serviceManager;
    const storage = await contents.defaultDrive.storage;
    const checkpoints = await contents.defaultDrive.checkpoints;
    await Promise.all([storage.ready(), checkpoints.ready()]); // which sets their methods
    const siteEntry = readSiteFiles(contents.defaultDrive, storage, site);
    const lab = { app, contents, storage, site, siteEntry, documents: new Map(), tools };
    answerEveryRequest(DriveContentsProcessor, site);
    reportRenameConflicts(contents, storage);

    const allNotes = new Set();
    let persisted; // or the browser may clear the storage when the disk is nearly full
    const store = storage.setItem.bind(storage);
    storage.setItem = (path, file) => {
      persisted ??= navigator.storage?.persist().catch(console.warn);
      return store(path, file).catch((error) => {
        allNotes.forEach((notes) => notes.show("full", FULL));
        throw Object.assign(new Error(FULL), { name: error.name });
      });
    };
    // With no room for its checkpoint, a notebook would open without a kernel.
    const checkpoint = checkpoints.setItem.bind(checkpoints);
    checkpoints.setItem = (path, files) => checkpoint(path, files).catch(console.warn);

    const news = await saveLastEdits(lab).catch(console.warn); // before any document opens

    async function equip(panel) {
      const { context } = panel;
      closeIfUnread(panel);
      await context.ready;
      const notes = notesOf(panel, Widget);
      allNotes.add(notes);
      panel.disposed.connect(() => allNotes.delete(notes));
      if (!lab.documents.has(context)) lab.documents.set(context, saveAsEdited(context, lab, notes));
      context.disposed.connect(() => lab.documents.delete(context));
      if (news) notes.show("tabs", news);
      if (storage.driver() !== storage.INDEXEDDB) notes.show("refused", REFUSED);
      else canWrite.then((can) => can || notes.show("worker", NO_WORKER));
      if (!panel.model?.cells) return;
      explainInterrupts(panel, app, notes);
      const tooltip = "Your work is kept in this browser only. Download all of it as one zip file.";
      const onClick = () =>
        downloadWork(lab, notes).catch((error) => notes.show("download", `The download failed: ${error.message}`));
      const button = new ToolbarButton({ label: "Download my work", tooltip, onClick });
      button.addClass("acclab-download");
      const place = [...panel.toolbar.names()].indexOf("acclab-go-on") + 1; // the last items may be hidden
      panel.toolbar.insertItem(place, "acclab-download", button);
      // With no network, a newer version goes unnoticed until the lesson is opened again.
      await followSite(panel, lab, notes, lab.documents.get(context).save).catch(console.warn);
    }

    for (const factory of ["Notebook", "Editor"])
      app.docRegistry.addWidgetExtension(factory, { createNew: (panel) => void equip(panel) });
  }

  const description = "Keeps a learner's work in the browser, and lets them download it.";
  const requires = [IKernelClient, IServiceWorkerManager];
  return { id: "acclab:keeping", description, autoStart: true, requires, activate };
}
