// node compile.mjs NODE_MODULES PACKAGE OUTPUT [PYPDF IMPORTS]
// Runs compile.py inside the Pyodide that the site will use, so that the bytecode matches.
// Given the last two it compiles the libraries, and otherwise the app.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [modules, app, output, pypdf, imports] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(modules, "pyodide/pyodide.mjs")));
const pyscript = await import(pathToFileURL(join(modules, "@pyscript/core/src/stdlib/pyscript.js")));

// Node would first quote the line that threw, which is all of Pyodide.
process.on("uncaughtException", (error) => (console.error(error.message ?? error), process.exit(1)));

async function start(options) {
  const env = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" };
  const python = await loadPyodide({ env, ...options });
  python.mountNodeFS("/source/dramatics", app);
  python.mountNodeFS("/output", output);
  if (pypdf) python.mountNodeFS("/source/pypdf", pypdf);
  python.runPython("import sys; sys.path.insert(0, '/source')");
  return python;
}

const whole = await start();
const compiler = whole.pyimport("dramatics.site.tools.compile");
if (pypdf) {
  whole.FS.mkdirTree("/source/pyscript");
  for (const [name, text] of Object.entries(pyscript.default.pyscript)) {
    whole.FS.writeFile(`/source/pyscript/${name}`, text);
  }
  // A second Python, on the library with its stand-ins, shows what each step really imports.
  compiler.write_trial_library();
  const trial = await start({ stdLibURL: join(output, "trial.zip") });
  const imported = [...compiler.steps(imports)].map((step) => trial.runPython(step));
  rmSync(join(output, "trial.zip"));
  compiler.write_libraries(...imported);
} else {
  compiler.write_app();
}
