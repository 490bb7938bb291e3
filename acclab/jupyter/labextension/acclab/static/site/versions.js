// A lesson is read from the site until it is saved, and from the browser's storage after that.
// The rules for a newer site are those of `copy_lesson` in acclab/jupyter/copies.py.
import { addressOf, fetched } from "./files.js";
import { essence, freeName } from "./saving.js";

const text = ({ cells }) => JSON.stringify(cells.map(({ source }) => [source].flat().join("")).filter(Boolean));

export async function followSite(panel, { app, contents, storage, site, siteEntry }, notes, save) {
  const { context } = panel;
  const { path } = context;
  if (!(await siteEntry(path))) return;
  const lesson = await (await fetched(addressOf(site, path))).json();

  // Saving a lesson as it came must not hide the site's later versions of it.
  async function forgetIfUntouched() {
    const stored = await storage.getItem(path);
    if (stored?.format === "json" && essence(stored.content) === essence(lesson)) await storage.removeItem(path);
  }
  context.saveState.connect((_, state) => state === "completed" && forgetIfUntouched());

  async function getNewer() {
    notes.remove("version");
    await save();
    const name = await freeName(contents, path, "mine");
    await contents.rename(path, name);
    notes.show("version", `This is your version, now named \`${name}\`.`);
    await app.commands.execute("docmanager:open", { path });
  }

  const mine = context.model.toJSON();
  const origin = mine.metadata.acclab?.text;
  if (origin === lesson.metadata.acclab?.text || text(mine) === text(lesson)) return;
  const news = origin ? "There is a newer version of this lesson." : "This differs from the current lesson.";
  notes.show("version", `${news} Yours is kept as you left it.`, "Rename mine and open the new one", getNewer);
  context.pathChanged.connect(() => notes.remove("version"));
}
