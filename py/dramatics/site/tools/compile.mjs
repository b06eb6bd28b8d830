// node compile.mjs NODE_MODULES PACKAGE OUTPUT
// Runs compile.py inside the Pyodide that the site will use, so that the bytecode matches.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [modules, app, output] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(modules, "pyodide/pyodide.mjs")));
const pyscript = await import(pathToFileURL(join(modules, "@pyscript/core/src/stdlib/pyscript.js")));

const env = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ env });
pyodide.mountNodeFS("/source/dramatics", app);
pyodide.mountNodeFS("/output", output);
pyodide.FS.mkdirTree("/source/pyscript");
for (const [name, text] of Object.entries(pyscript.default.pyscript)) {
  pyodide.FS.writeFile(`/source/pyscript/${name}`, text);
}
pyodide.runPython(readFileSync(new URL("compile.py", import.meta.url), "utf8"));
