// Stopping a lesson and going on. All of it runs in the page, and none of it runs code unasked.
import { linkToPages } from "./links.js";
import { followProgress } from "./progress.js";
import { explainEarlyCells, goOnButton } from "./resume.js";
import { waitForSlowWidgets } from "./slow_widgets.js";
import { noticeRestoredWidgets, showStills } from "./stills.js";
import { keepVerdictsInView } from "./verdicts.js";

// A panel that is being closed has no model.
const usesAcclab = ({ model }) =>
  [...(model?.cells ?? [])].some((cell) => /^(import|from) acclab\b/m.test(cell.sharedModel.source));

export async function plugin(library, isSite) {
  const { PageConfig } = await library("@jupyterlab/coreutils");
  const { ToolbarButton } = await library("@jupyterlab/ui-components");
  const { WidgetManager } = await library("@jupyter-widgets/jupyterlab-manager");
  const { WidgetModel } = await library("@jupyter-widgets/base");
  const { NotebookActions } = await library("@jupyterlab/notebook");
  noticeRestoredWidgets(WidgetManager);
  waitForSlowWidgets(WidgetManager, WidgetModel);
  keepVerdictsInView(NotebookActions);

  function activate(app) {
    const href = new URL("style.css", import.meta.url);
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
    const showProgress = followProgress(app);

    async function equip(panel) {
      showStills(panel, () => usesAcclab(panel));
      linkToPages(panel.context, PageConfig, isSite);
      await panel.context.ready;
      if (!usesAcclab(panel)) return;
      panel.addClass("acclab-lesson");
      explainEarlyCells(panel);
      goOnButton(panel, ToolbarButton, showProgress(panel));
    }
    app.docRegistry.addWidgetExtension("Notebook", { createNew: (panel) => void equip(panel) });
  }

  const description = "Shows stills for widgets that are gone, and restores a lesson's kernel.";
  return { id: "acclab:resume", description, autoStart: true, activate };
}
