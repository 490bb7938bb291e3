// JupyterLite's kernel loads this in place of Pyodide. It fetches Python, Graphviz and all packages
// side by side, so that the first cell can `import acclab`, and acclab can `import viz`.
const beside = (name) => new URL(name, import.meta.url).href;

async function download(name) {
  const response = await fetch(beside(name), { cache: "no-cache" }); // a newer site may have replaced it
  if (!response.ok) throw new Error(`${name}: ${response.status} ${response.statusText}`);
  return response.arrayBuffer();
}

export async function loadPyodide(options) {
  const [pyodide, viz, ...archives] = await Promise.all([
    import(beside("pyodide.mjs")).then((module) => module.loadPyodide({ ...options, packages: [] })),
    import(beside("viz.js")).then((module) => module.instance()),
    download("packages.zip"),
    download("acclab.zip"),
  ]);
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const archive of archives) pyodide.unpackArchive(archive, "zip", { extractDir });
  pyodide.registerJsModule("viz", viz);
  return pyodide;
}
