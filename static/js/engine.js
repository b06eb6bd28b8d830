// Starting Pyodide and PyScript: early downloads, real progress, and failing out loud.
/* global FOLDERS, SIZES, PYSCRIPT_CONFIG */
import { site } from "./address.js";
import { apologise } from "./paint.js";

const STALL_MS = 20000;
const TOO_OLD = "This browser is too old to run the calculator. It needs Safari 16.4 or Chrome 112.";
const FAILED = "The calculator could not be downloaded. Check the connection, and try again.";
const STALLED = "The download has stalled. It may yet finish, or you can try again.";
const CRASHED = "The calculator could not start in this browser.";

const html = document.documentElement;
const urlOf = (path) => site + path.replace(/^\w+/, (folder) => FOLDERS[folder]);
let parsedPage;
let watchdog = 0;
let downloaded = false;

function fail(message) {
  clearTimeout(watchdog);
  parsedPage.then(() => {
    if (html.dataset.engine === "ready") return;
    html.dataset.engine = "failed";
    document.getElementById("loading").hidden = true;
    apologise(`${message} The rule and its chart are still below.`);
  });
}

function progress(share, words) {
  downloaded = share >= 1;
  clearTimeout(watchdog);
  watchdog = setTimeout(fail, downloaded ? 3 * STALL_MS : STALL_MS, downloaded ? CRASHED : STALLED);
  const bar = document.getElementById("loading");
  if (!bar || html.dataset.engine !== "loading") return;
  bar.hidden = false;
  bar.firstChild.value = share * 0.85;
  if (bar.lastChild.textContent !== words) bar.lastChild.textContent = words;
}

export function markReady() {
  clearTimeout(watchdog);
  document.getElementById("loading").hidden = true;
  document.getElementById("failure").hidden = true;
  html.dataset.engine = "ready";
}

const PACKED = ".pack"; // see site/runtime.py

async function unpack(response) {
  const stream = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(await new Response(stream).arrayBuffer());
}

// Start every download now, and hand each response to whoever later asks for it.
function downloadEarly() {
  const files = Object.keys(SIZES).filter((path) => !/\.m?js$/.test(path));
  const total = files.reduce((sum, path) => sum + SIZES[path], 0);
  const realFetch = window.fetch;
  const early = new Map();
  let arrived = 0;

  async function count(response) {
    if (!response.ok) throw new Error(response.url);
    const reader = response.clone().body.getReader();
    for (let part; !(part = await reader.read()).done; ) {
      arrived += part.value.length;
      const share = arrived / total;
      progress(share, share < 1 ? `Downloading: ${Math.floor(share * 100)}%` : "Starting up…");
    }
  }

  for (const path of files) {
    const response = realFetch(site + path);
    response.then(count).catch(() => fail(FAILED));
    if (path.endsWith(PACKED)) early.set(site + path.slice(0, -PACKED.length), response.then(unpack));
    else early.set(site + path, response);
  }
  window.fetch = (url, options) => {
    const response = early.get(String(url));
    early.delete(String(url));
    if (!early.size) window.fetch = realFetch;
    return response || realFetch(url, options);
  };
  for (const path of Object.keys(SIZES).filter((path) => /\.m?js$/.test(path))) {
    const link = Object.assign(document.createElement("link"), { rel: "modulepreload", href: site + path });
    link.onerror = () => fail(FAILED);
    document.head.append(link);
  }
}

// PyScript opens a package cache in IndexedDB, and never starts where storage is blocked. There
// are no packages, so for that one call it gets an empty stand-in.
function skipPackageCache() {
  const succeed = (result) => {
    const request = { result };
    Promise.resolve().then(() => request.onsuccess({ target: request }));
    return request;
  };
  const store = { getAllKeys: () => succeed([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const original = Object.getOwnPropertyDescriptor(window, "indexedDB");
  function open() {
    if (original) Object.defineProperty(window, "indexedDB", original);
    return succeed(database);
  }
  Object.defineProperty(window, "indexedDB", { configurable: true, value: { open } });
}

const breathe = () => new Promise((resolve) => setTimeout(resolve));

async function runPyScript() {
  const files = Object.entries(PYSCRIPT_CONFIG.files).map(([from, to]) => [urlOf(from), to]);
  const interpreter = urlOf(PYSCRIPT_CONFIG.interpreter);
  const script = Object.assign(document.createElement("script"), { type: "py" });
  script.setAttribute("src", urlOf("engine/main.py"));
  script.setAttribute("config", JSON.stringify({ ...PYSCRIPT_CONFIG, interpreter, files: Object.fromEntries(files) }));
  script.addEventListener("py:done", () => fail(CRASHED));
  // PyScript loads its plugins for MicroPython too, unless that has a configuration of its own.
  const unused = document.createElement("mpy-config");
  unused.textContent = JSON.stringify({ plugins: PYSCRIPT_CONFIG.plugins });
  document.head.append(script, unused);

  skipPackageCache();
  const { hooks } = await import(urlOf("pyscript/core.js"));
  // There is no worker, and building this hook for one would need eval.
  hooks.worker.onBeforeRunAsync.clear();
  hooks.main.onReady.add(async ({ interpreter: python }) => {
    // PyScript would compile its own package from source. app.zip has it as bytecode.
    python.runPython("import sys; sys.path.insert(0, '/home/pyodide/app.zip')");
    for (const module of ["pyscript", "dramatics.solve", "dramatics.screens.calculator"]) {
      await breathe();
      python.pyimport(module).destroy();
    }
    await breathe();
  });
}

function tooOld() {
  try {
    // Lookbehind came with Safari 16.4, and toSorted with Chrome 110.
    return !(WebAssembly.Tag && DecompressionStream && [].toSorted && new RegExp("(?<=a)"));
  } catch (_) {
    return true;
  }
}

export function startEngine(parsed) {
  parsedPage = parsed;
  if (tooOld()) return fail(TOO_OLD);
  addEventListener("unhandledrejection", () => fail(downloaded ? CRASHED : FAILED));
  progress(0, "Downloading…");
  downloadEarly();
  parsed.then(runPyScript);
}
