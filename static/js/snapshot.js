// Return visits skip Python's start-up, by restoring its memory from a copy made on this device.
// Pyodide's API for that is private, so every failure leads back to the ordinary start.
/* global FOLDERS */
import { assetAt, site } from "./address.js";
import { reload } from "./controls.js";

export const APP_PATH = "/home/pyodide/app.zip";
const SHELF = `dramatics-snapshot-${site}`;
const KEY = `${assetAt("engine/snapshot")}?${FOLDERS.pyodide}`;
const PYODIDE = assetAt("pyodide/pyodide.mjs");
// Making one runs a second Python. Safari does not tell its memory, and so is never asked to.
const ABLE = navigator.deviceMemory >= 2;

async function read() {
  const response = ABLE && (await caches.match(KEY, { cacheName: SHELF }));
  return response && response.arrayBuffer();
}

const stored = read().catch(() => undefined);
let restoring = false;

export async function loadPython(options) {
  const [{ loadPyodide }, memory] = await Promise.all([import(PYODIDE), stored]);
  restoring = Boolean(memory && memory.byteLength);
  if (!restoring) return loadPyodide(options);
  const python = await loadPyodide({ ...options, _loadSnapshot: memory });
  // Python has its own copy now, but Pyodide's settings would keep this one alive. Detaching frees it.
  structuredClone(memory, { transfer: [memory] });
  return python;
}

// After a failed start: whether the snapshot may be to blame, and the page is starting over without it.
// An empty one takes its place, so that this release makes no other.
export async function retryWithoutSnapshot() {
  if (!restoring) return false;
  await (await caches.open(SHELF)).put(KEY, new Response());
  reload();
  return true;
}

export async function keepSnapshot() {
  if (!ABLE || (await stored)) return;
  // From the offline copy, so that nothing is downloaded twice.
  const workers = navigator.serviceWorker;
  if (!workers.controller) await new Promise((done) => workers.addEventListener("controllerchange", done));
  await caches.delete(SHELF); // an earlier release's
  const maker = new Worker(assetAt("engine/snapshot-worker.js"), { type: "module" });
  maker.postMessage({ pyodide: PYODIDE, app: assetAt("engine/app.zip"), appPath: APP_PATH, shelf: SHELF, key: KEY });
}
