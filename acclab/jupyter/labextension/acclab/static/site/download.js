// "Download my work": a zip of every file in the browser's storage. acclab/jupyter/archive.py reads it.
import { addressOf, fetched } from "./files.js";
import { snapshot } from "./saving.js";

const NAME = "acclab-work.zip";
const MANIFEST = ".acclab-work.json";
const VERSION = 1;

function bytes({ format, content }) {
  if (format === "base64") return Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
  return new TextEncoder().encode(format === "json" ? JSON.stringify(content, null, 1) : content);
}

// A team's lessons are no part of an installed acclab, so they have to travel with the work.
async function addTeamFiles(files, site, team) {
  for (const path of team.filter((path) => !files.has(path)))
    files.set(path, new Uint8Array(await (await fetched(addressOf(site, path))).arrayBuffer()));
}

// This is fetched as the page starts: the download has to work when the network is gone.
export async function downloadTools(site) {
  const [{ zipSync }, manifest] = await Promise.all([import(`${site}fflate.js`), fetched(`${site}acclab-site.json`)]);
  return { zipSync, team: (await manifest.json()).team };
}

// Where storage is full, an open document is the only place that has its edits.
export async function downloadWork({ storage, site, documents, tools }, notes) {
  const { zipSync, team } = await tools;
  const files = new Map();
  await storage.iterate((file, path) => {
    if (file.type !== "directory") files.set(path, bytes(file));
  });
  for (const [context, { unsaved }] of documents) if (unsaved()) files.set(context.path, bytes(snapshot(context)));
  if (!files.size) return notes.show("download", "There is no work to download yet.");
  let lacking = "";
  await addTeamFiles(files, site, team).catch(() => {
    lacking = " The site did not answer, so the archive has your work, but may lack your team's lessons.";
  });
  const manifest = bytes({ format: "json", content: { version: VERSION, files: [...files.keys()] } });
  const href = URL.createObjectURL(new Blob([zipSync({ [MANIFEST]: manifest, ...Object.fromEntries(files) })]));
  Object.assign(document.createElement("a"), { href, download: NAME }).click();
  notes.show("download", `To carry on where acclab is installed, run \`acclab lab --from ${NAME}\`.${lacking}`);
}
