// "Download my work": a zip of every file in the browser's storage. acclab/jupyter/archive.py reads it.
import { snapshot } from "./saving.js";

const NAME = "acclab-work.zip";
const MANIFEST = ".acclab-work.json";
const VERSION = 1;

function bytes({ format, content }) {
  if (format === "base64") return Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
  return new TextEncoder().encode(format === "json" ? JSON.stringify(content, null, 1) : content);
}

// Where storage is full, an open document is the only place that has its edits.
export async function downloadWork({ storage, site, documents }, notes) {
  const { zipSync } = await import(`${site}fflate.js`);
  const files = new Map();
  await storage.iterate((file, path) => {
    if (file.type !== "directory") files.set(path, bytes(file));
  });
  for (const [context, { unsaved }] of documents) if (unsaved()) files.set(context.path, bytes(snapshot(context)));
  if (!files.size) return notes.show("download", "There is no work to download yet.");
  const manifest = bytes({ format: "json", content: { version: VERSION, files: [...files.keys()] } });
  const href = URL.createObjectURL(new Blob([zipSync({ [MANIFEST]: manifest, ...Object.fromEntries(files) })]));
  Object.assign(document.createElement("a"), { href, download: NAME }).click();
  notes.show("download", `To carry on where acclab is installed, run \`acclab lab --from ${NAME}\`.`);
}
