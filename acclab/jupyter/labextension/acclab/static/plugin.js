// Stopping a lesson and going on. All of it runs in the page, and none of it runs code unasked.
import { showProgress } from "./progress.js";
import { explainEarlyCells, goOnButton } from "./resume.js";
import { showStills } from "./stills.js";

const usesAcclab = (panel) =>
  [...panel.model.cells].some((cell) => /^(import|from) acclab\b/m.test(cell.sharedModel.source));

export const plugin = (library) => ({
  id: "acclab:resume",
  description: "Shows stills for widgets that are gone, and restores a lesson's kernel.",
  autoStart: true,
  async activate(app) {
    const href = new URL("style.css", import.meta.url);
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
    const toolbar = library("@jupyterlab/ui-components");

    async function equip(panel) {
      showStills(panel, () => usesAcclab(panel));
      await panel.context.ready;
      if (!usesAcclab(panel)) return;
      panel.addClass("acclab-lesson");
      explainEarlyCells(panel);
      const listeners = showProgress(panel, app);
      goOnButton(panel, (await toolbar).ToolbarButton, listeners);
    }
    app.docRegistry.addWidgetExtension("Notebook", { createNew: (panel) => void equip(panel) });
  },
});
