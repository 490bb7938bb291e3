// Reads the files that come with the site, in place of two methods of JupyterLite's drive. Those fail on a
// `#` or `%` in a name, need the network for a stored file too, and take a failed listing for an empty one.
const encoded = (path) => path.split("/").map(encodeURIComponent).join("/");

export const addressOf = (site, path) => `${site}files/${encoded(path)}`;

export async function fetched(address) {
  const response = await fetch(address).catch(() => null);
  if (!response) throw new Error("The site did not answer. Check the network, and try again.");
  if (!response.ok) throw new Error(`The site answered ${response.status} for ${address}.`);
  return response;
}

async function base64(response) {
  const bytes = new Uint8Array(await response.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

// Returns a function that gives the site's entry for a path, or nothing.
export function readSiteFiles(drive, storage, site) {
  const listings = new Map();

  async function listing(folder) {
    if (folder && (await entry(folder))?.type !== "directory") return new Map();
    if (!listings.has(folder)) {
      const response = await fetched(`${site}api/contents/${encoded(folder && `${folder}/`)}all.json`);
      listings.set(folder, new Map((await response.json()).content.map((file) => [file.name, file])));
    }
    return listings.get(folder);
  }

  async function entry(path) {
    const folders = path.split("/");
    const name = folders.pop();
    return (await listing(folders.join("/"))).get(name);
  }

  drive._getServerDirectory = listing;
  drive._getServerContents = async (path, options) => {
    const file = (await storage.getItem(path)) ? null : await entry(path);
    if (!file || !options?.content || file.type === "directory") return file && { ...file, content: [] };
    const response = await fetched(addressOf(site, path));
    if (file.type === "notebook") return { ...file, format: "json", content: await response.json() };
    return { ...file, format: "base64", content: await base64(response) };
  };
  return entry;
}

// JupyterLab would leave a blank tab, which it shows again whenever the file is opened.
export function closeIfUnread(panel) {
  const { context } = panel;
  const initialize = context.initialize.bind(context);
  context.initialize = (isNew) =>
    initialize(isNew).catch((error) => {
      panel.dispose();
      throw error;
    });
}
