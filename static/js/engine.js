// Starting Pyodide and PyScript: early downloads, real progress, and failing out loud.
/* global PACKS, PYSCRIPT_CONFIG */
import { assetAt } from "./address.js";
import { fetchFor, pagesPacks, startWith } from "./bytecode.js";
import { isLive, reload } from "./controls.js";
import { downloadEarly, replaceDamaged, Undelivered } from "./download.js";
import { apologise } from "./paint.js";
import { doubtSnapshot, restoresSnapshot } from "./snapshot.js";
import { markAnswered } from "./work.js";

const STALL_MS = 20000;
const DOWNLOAD_SHARE = 0.8; // of the bar; the rest is Python starting
const TOO_OLD = "This browser is too old to run the calculator. It needs Safari 16.4 or Chrome 112.";
const FAILED = "The calculator could not be downloaded. Check the connection, and try again.";
const DAMAGED = "The calculator arrived damaged. If this network has a sign-in page, sign in, and try again.";
const STALLED = "The download has stalled. It may yet finish, or you can try again.";
const CRASHED = "The calculator could not start in this browser.";

const html = document.documentElement;
let parsedPage;
let watchdog = 0;
let broken = false; // for good, unlike a stall

function fail(message) {
  clearTimeout(watchdog);
  if (broken) return;
  broken = message !== STALLED;
  parsedPage.then(async () => {
    if (isLive()) return;
    if (message === CRASHED && (await doubtSnapshot())) return reload();
    html.dataset.engine = "failed";
    document.getElementById("loading").hidden = true;
    apologise(`${message} The rule and its chart are still below.`);
  });
}

function crash() {
  if (isLive()) doubtSnapshot();
  else fail(CRASHED);
}

function watchFailureNotice() {
  const notice = document.getElementById("failure");
  // Once Python is running, it shows this only for an error of its own.
  const shown = () => !notice.hidden && isLive() && doubtSnapshot();
  new MutationObserver(shown).observe(notice, { attributeFilter: ["hidden"] });
  notice.querySelector("[data-reload]").addEventListener("click", (event) => {
    event.stopPropagation();
    event.currentTarget.disabled = true;
    replaceDamaged().then(reload);
  });
}

function progress(share) {
  if (broken || isLive()) return;
  const downloaded = share >= 1;
  clearTimeout(watchdog);
  watchdog = setTimeout(fail, downloaded ? 3 * STALL_MS : STALL_MS, downloaded ? CRASHED : STALLED);
  const bar = document.getElementById("loading");
  // While the page is being parsed, the bar may be only half there.
  if (document.readyState === "loading" || html.dataset.engine !== "loading") return;
  const words = downloaded ? "Starting up…" : `Downloading: ${Math.floor(share * 100)}%`;
  if (bar.lastChild.textContent === words) return;
  bar.hidden = false;
  bar.firstChild.value = share * DOWNLOAD_SHARE;
  bar.lastChild.textContent = words;
}

export function markReady() {
  clearTimeout(watchdog);
  document.getElementById("loading").hidden = true;
  document.getElementById("failure").hidden = true;
  html.dataset.live = "";
  markAnswered();
}

// PyScript opens a package cache in IndexedDB, and never starts where storage is blocked. There
// are no packages, so while it starts it gets an empty stand-in. Returns what puts the real one back.
function skipPackageCache() {
  const succeed = (result) => {
    const request = { result };
    Promise.resolve().then(() => request.onsuccess({ target: request }));
    return request;
  };
  const store = { getAllKeys: () => succeed([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const original = Object.getOwnPropertyDescriptor(window, "indexedDB");
  // Our own storage may be trying again just now.
  const open = (name, ...rest) => (name.startsWith("dramatics") ? original.get.call(window).open(name, ...rest) : succeed(database));
  const standIn = { open };
  Object.defineProperty(window, "indexedDB", { configurable: true, value: standIn });
  return () => original && Object.defineProperty(window, "indexedDB", original);
}

const breathe = () => new Promise((resolve) => setTimeout(resolve));

const troubleWith = ({ wrong }) => (wrong ? DAMAGED : FAILED);

// Of the packs that come after the first answer.
function tellOfRest(error) {
  if (!error) document.getElementById("failure").hidden = true;
  else apologise(error instanceof Undelivered ? troubleWith(error) : CRASHED);
}

// Runs `code`, and again if it turns out to need more packs.
async function runWhole(packs, code) {
  for (let lacking; (lacking = packs.attempt(code)); ) {
    await fetchFor(lacking).catch((error) => {
      if (!(error instanceof Undelivered)) throw error;
      fail(troubleWith(error));
      return new Promise(() => {});
    });
  }
}

async function runPyScript(stored, arriving) {
  const interpreter = assetAt(PYSCRIPT_CONFIG.interpreter);
  const script = Object.assign(document.createElement("script"), { type: "py" });
  script.setAttribute("src", assetAt("engine/main.py"));
  script.setAttribute("config", JSON.stringify({ ...PYSCRIPT_CONFIG, interpreter }));
  // PyScript loads its plugins for MicroPython too, unless that has a configuration of its own.
  const unused = document.createElement("mpy-config");
  unused.textContent = JSON.stringify({ plugins: PYSCRIPT_CONFIG.plugins });
  document.head.append(script, unused);

  const restoreIndexedDB = skipPackageCache();
  const { hooks } = await import(assetAt("pyscript/core.js"));
  // There is no worker, and building this hook for one would need eval.
  hooks.worker.onBeforeRunAsync.clear();
  hooks.main.onReady.add(async (wrap) => {
    restoreIndexedDB();
    const python = wrap.interpreter;
    const packs = python.pyimport("packs");
    const add = (bytes) => packs.add(new Uint8Array(bytes));
    // Before a script, PyScript writes out and compiles its own package. The packs have it as bytecode.
    // What starting leaves in memory stays, so the collector need never look through it.
    wrap.runAsync = (code) => stored.then(() => runWhole(packs, `${code}\nimport gc; gc.freeze(); gc.enable()`));
    const arrived = await arriving;
    arrived.forEach(add);
    startWith(arrived.length ? pagesPacks : PACKS, add, tellOfRest);
    // Apart, so that the form is not frozen for all of them at once.
    for (const module of arrived.length ? ["pyscript", "dramatics.catalog", "dramatics.screens.routes"] : []) {
      await breathe();
      await runWhole(packs, `import ${module}`);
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

export function startEngine(parsed, stored) {
  parsedPage = parsed;
  parsed.then(watchFailureNotice);
  if (tooOld()) return fail(TOO_OLD);
  addEventListener("unhandledrejection", crash);
  addEventListener("error", crash);
  let share = 0;
  const wanted = restoresSnapshot.then((restores) => !restores); // a snapshot holds them all
  const { scripts, packs } = downloadEarly(pagesPacks, wanted, (now) => progress((share = now)), (error) => fail(troubleWith(error)));
  Promise.all([scripts, parsed.then(() => progress(share))]).then(() => runPyScript(stored, packs));
}
