// JupyterLite's kernel loads this in place of Pyodide. It fetches Python, Graphviz and the packages
// side by side, so that the first cell can `import acclab`, and acclab can `import viz`.
const beside = (name) => new URL(name, import.meta.url).href;

const UNPACK = `
import io, site, zipfile
from compression import zstd
zipfile.ZipFile(io.BytesIO(zstd.decompress(packed))).extractall(site.getsitepackages()[0])
`;

async function download(name) {
  const response = await fetch(beside(name), { cache: "no-cache" }); // a newer site may have replaced it
  if (!response.ok) throw new Error(`${name}: ${response.status} ${response.statusText}`);
  return new Uint8Array(await response.arrayBuffer());
}

async function python(options) {
  const [loader, module] = await Promise.all([import("./pyodide.js"), import("./pyodide.asm.js")]);
  return new Promise((resolve, reject) => {
    // If its WebAssembly does not load, Pyodide logs that and waits for ever.
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...given) => {
      const result = instantiate(...given);
      result.catch(reject);
      return result;
    };
    // `jupyter-lite.json` lists `packages` only so that the kernel does not try to install them.
    const changed = { packages: [], createPyodideModule: module.default };
    loader.loadPyodide({ ...options, ...changed }).then(resolve, reject);
  });
}

export async function loadPyodide(options) {
  const [pyodide, viz, packed] = await Promise.all([
    python(options),
    import("./viz.js").then((module) => module.instance()),
    download("packages.zip.zst"),
  ]);
  pyodide.runPython(UNPACK, { globals: pyodide.toPy({ packed }) });
  // The kernel asks for Jedi, which the site leaves out. IPython's own completion then has to be chosen.
  pyodide.FS.mkdirTree("/etc/ipython/startup");
  pyodide.FS.writeFile("/etc/ipython/startup/complete.py", "get_ipython().Completer.use_jedi = False");
  pyodide.registerJsModule("viz", viz);
  return pyodide;
}
