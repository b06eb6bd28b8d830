// node trim.mjs NODE_MODULES OUTPUT
// Pyodide is linked so that any C extension can be loaded into it later. This site loads none, yet
// every start would pay to register 8,500 symbols for them, and to parse OpenGL, SDL and the like.
// So this keeps only the exports that Pyodide's own script names, and only the script that those
// need. No compiled code is changed.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const [modules, output] = process.argv.slice(2);
const esbuild = createRequire(join(modules, "index.js"))("esbuild");
const read = (name) => readFileSync(join(modules, "pyodide", name));
const NOTICE = "// Pyodide (MPL 2.0), changed by py/dramatics/site/tools/trim.mjs in Dramatics.\n";
const EXPORT_SECTION = 7;
const OPEN_GL = "emscripten_gl";

// Each change must match, so that another version of Pyodide fails the build.
function split(text, mark) {
  const parts = text.split(mark);
  if (parts.length !== 2) throw new Error(`Pyodide has ${parts.length - 1} of ${mark}`);
  return parts;
}
const change = (text, from, to) => split(text, from).join(to);

function changeAll(text, [pattern, to]) {
  const changed = text.replace(pattern, to);
  if (changed === text) throw new Error(`Pyodide has nothing to change at ${pattern}`);
  return changed;
}

function trimScript(script) {
  const opening = "function assignWasmExports(wasmExports){";
  const [head, tail] = split(script, opening);
  const before = head.slice(0, head.lastIndexOf("var "));
  const after = tail.slice(tail.indexOf("}"));
  const named = new Set(`${before} ${after} ${read("pyodide.mjs")}`.match(/[\w$]+/g));
  const kept = tail
    .slice(0, tail.indexOf("}"))
    .split(";")
    .map((code) => ({ code, variable: code.split("=")[0], name: code.match(/wasmExports\["(.+?)"\]/)[1] }))
    .filter(({ code }) => code.match(/[\w$]+(?==|")/g).some((word) => named.has(word)));
  const variables = head.slice(before.length + "var ".length, -1).split(",");
  const wanted = new Set(kept.map(({ variable }) => variable));
  const declared = variables.filter((variable) => named.has(variable) || wanted.has(variable));

  script = `${before}var ${declared};${opening}${kept.map(({ code }) => code).join(";")}${after}`;
  script = change(script, "updateGOT(origExports);", "");
  script = change(script, "updateTableMap(0,wasmTable.length)", "");
  const unlinked = "if(entry.value==-1){var value=";
  script = change(script, unlinked, `if(symName.startsWith("${OPEN_GL}"))entry.value=0;${unlinked}`);
  return { script, exports: new Set([...named, ...kept.map(({ name }) => name)]) };
}

// Emscripten hands each function of its library to the WebAssembly, and hangs it on `Module`.
function withoutUnusedLibrary(script, wasm) {
  const asked = WebAssembly.Module.imports(new WebAssembly.Module(wasm)).map(({ name }) => name);
  const imported = new Set(asked.filter((name) => !name.startsWith(OPEN_GL)));
  const properties = new Set(`${script} ${read("pyodide.mjs")}`.match(/(?<=\.)[\w$]+|(?<=Module\[")[\w$]+(?="\](?!=[^=]))/g));
  const [head, body] = split(script, "var moduleRtn;");
  const [library] = split(body, "return moduleRtn}export default");
  const loose = [
    [/(?<=var wasmImports=\{)[^}]+/, (all) => all.split(",").filter((one) => imported.has(one.split(":")[0]))],
    [/Module\["([\w$]+)"\]=\1;/g, (code, name) => (properties.has(name) ? code : "")],
    [/(?<=[;}])_?([\w$]+)\.sig="\w+";/g, (code, name) => (imported.has(name) || imported.has(`_${name}`) ? code : "")],
    [/(?<![.\w])eval\(/g, "globalThis.eval("], // a direct one might use anything
  ].reduce(changeAll, library);
  // esbuild drops only what a module's top level leaves unused, so the function's body stands alone.
  const options = { format: "esm", treeShaking: true, minifyWhitespace: true, minifyIdentifiers: true };
  return `${head}var moduleRtn;${esbuild.transformSync(loose, options).code}return moduleRtn}export default _createPyodideModule;`;
}

function trimWasm(wasm, exports) {
  let at = 8; // past the magic number and the version
  function readNumber() {
    for (let value = 0, shift = 0; ; shift += 7) {
      value |= (wasm[at] & 127) << shift;
      if (wasm[at++] < 128) return value;
    }
  }
  const number = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...number(value >> 7)]);

  while (wasm[at++] !== EXPORT_SECTION) {
    const size = readNumber();
    at += size;
  }
  const head = wasm.subarray(0, at);
  readNumber(); // the section's size
  const entries = [];
  for (let left = readNumber(); left; left--) {
    const start = at;
    const length = readNumber();
    const name = wasm.toString("utf8", at, at + length);
    at += length + 1; // and its kind
    readNumber(); // its index
    if (exports.has(name)) entries.push(wasm.subarray(start, at));
  }
  const section = Buffer.concat([Buffer.from(number(entries.length)), ...entries]);
  return Buffer.concat([head, Buffer.from(number(section.length)), section, wasm.subarray(at)]);
}

const { script, exports } = trimScript(read("pyodide.asm.mjs").toString());
const wasm = trimWasm(read("pyodide.asm.wasm"), exports);
writeFileSync(join(output, "pyodide.asm.mjs"), NOTICE + withoutUnusedLibrary(script, wasm));
writeFileSync(join(output, "pyodide.asm.wasm"), wasm);
