// Runs precompile.py in Pyodide: only the browser's Python can write bytecode for itself.
// usage: node precompile.mjs PYODIDE_FOLDER WORK_FOLDER
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [pyodideFolder, work] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodideFolder}/pyodide.mjs`));
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/build", work);
try {
  pyodide.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message); // left to node, it would come after a megabyte of Pyodide's source
  process.exit(1);
}
