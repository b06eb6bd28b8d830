// Return visits skip Python's start-up, by restoring its memory from a copy made on this device.
// Pyodide's API for that is private, so every failure leads back to the ordinary start. A snapshot
// that is damaged, crashes or leaves a start unfinished is made again, but only once in a release.
/* global FOLDERS, PACKS */
import { assetAt, site } from "./address.js";

const SHELF = `dramatics-snapshot-${site}`;
const KEY = `${assetAt("engine/snapshot")}?${FOLDERS.pyodide}`;
// An empty cache that exists while a snapshot is on trial. A page that hangs cannot leave a note later.
const DOUBT = `dramatics-unfinished-${site}`;
const PYODIDE = assetAt("pyodide/pyodide.mjs");
// Making one runs a second Python. Safari does not tell its memory, and so is never asked to.
const ABLE = navigator.deviceMemory >= 2;

function inAWorker(job) {
  const worker = new Worker(assetAt("engine/snapshot-worker.js"), { type: "module" });
  worker.postMessage({ shelf: SHELF, key: KEY, ...job });
  return new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => (event.preventDefault(), resolve(null));
  });
}

// The snapshot as `bytes` and their layout; or else whether one is `wanted`, and is the `lastChance`.
async function read() {
  if (!ABLE) return {};
  const [response, doubted] = await Promise.all([caches.match(KEY, { cacheName: SHELF }), caches.has(DOUBT)]);
  if (!response) return { wanted: true };
  const label = JSON.parse(response.headers.get("label")) || {};
  if (label.givenUp) return {};
  if (!doubted) {
    const bytes = await inAWorker({ checksum: label.checksum });
    if (bytes) return { ...label, bytes };
  }
  const headers = { label: JSON.stringify({ givenUp: true }) };
  await (await caches.open(SHELF)).put(KEY, new Response(null, { headers }));
  return { wanted: !label.lastChance, lastChance: true };
}

const stored = read().catch(() => ({}));
let restoring = false;
let crashed = false;

export const restoresSnapshot = stored.then(async ({ bytes }) => {
  restoring = Boolean(bytes) && Boolean(await caches.open(DOUBT).catch(() => null));
  return restoring;
});

export async function loadPython(options) {
  const [{ loadPyodide }, { bytes, low, highAt, size }] = await Promise.all([import(PYODIDE), stored]);
  if (!(await restoresSnapshot)) return loadPyodide(options);

  // Pyodide puts back the low part. See snapshot-worker.js.
  async function createPyodideModule(settings) {
    const module = await (await import(assetAt("pyodide/pyodide.asm.mjs"))).default(settings);
    if (module.HEAP8.length < size) module.growMemory(size);
    module.HEAP8.set(new Int8Array(bytes, low), highAt);
    return module;
  }
  const python = await loadPyodide({ ...options, createPyodideModule, _loadSnapshot: new Uint8Array(bytes, 0, low) });
  // Python has its own copy now, but Pyodide's settings would keep this one alive. Detaching frees it.
  structuredClone(bytes, { transfer: [bytes] });
  return python;
}

// After a crash: whether a snapshot may be to blame, in which case the next start will drop it.
export async function doubtSnapshot() {
  crashed = true;
  return restoring && Boolean(await caches.open(DOUBT).catch(() => null));
}

// Once Python is running.
export async function keepSnapshot() {
  const { wanted, lastChance } = await stored;
  if (restoring && !crashed) await caches.delete(DOUBT);
  if (!wanted) return;
  // From the offline copy, so that nothing is downloaded twice.
  const workers = navigator.serviceWorker;
  if (!workers.controller) await new Promise((done) => workers.addEventListener("controllerchange", done));
  await Promise.all([caches.delete(SHELF), caches.delete(DOUBT)]); // an earlier snapshot's
  const packs = PACKS.map((name) => assetAt(`engine/${name}`));
  inAWorker({ pyodide: PYODIDE, packs, lastChance });
}
