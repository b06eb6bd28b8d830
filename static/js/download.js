// Start the runtime's downloads at once, check each, and hand it to whoever later asks for it.
/* global FILES, PACKS */
import { buf as adler32 } from "adler-32";
import { site } from "./address.js";
import { PACKED, unpack, unpackBytes } from "./packed.js";

// Near enough to its end that the next request's round trip leaves the line no idle time.
const NEARLY = 0.97;
const paths = Object.keys(FILES);
const pathOf = (name) => paths.find((path) => path.endsWith(name));
const realFetch = window.fetch;
const never = new Promise(() => {});
const damaged = new Set();
// Its files were checked as they were stored, and need not take turns.
const fromOfflineCopy = performance.getEntriesByType("navigation").some((load) => load.workerStart);

// Takes a wrong copy out of the offline copy and the HTTP cache, which drops what a HEAD contradicts.
// Says whether the host answers for it.
async function discard(path) {
  damaged.add(path);
  try {
    for (const name of await caches.keys()) {
      if (name.startsWith("dramatics-precache")) await (await caches.open(name)).delete(site + path);
    }
  } catch (_) {
    // There is no offline copy.
  }
  return realFetch(site + path, { method: "HEAD", cache: "no-cache" }).then(({ ok }) => ok, () => false);
}

// Before a retry, for a browser whose HTTP cache has kept a wrong copy all the same.
export function replaceDamaged() {
  const replace = async (path) => {
    const kept = await realFetch(site + path, { cache: "only-if-cached", mode: "same-origin" });
    if (kept.status !== 504) await (await realFetch(site + path, { cache: "reload" })).blob();
  };
  return Promise.allSettled([...damaged].map(replace));
}

// What a download rejects with. `wrong` is whether the file came, but was not the right one.
export class Undelivered extends Error {
  constructor(wrong) {
    super("A download failed");
    this.wrong = wrong;
  }
}

function unreachable(error) {
  console.warn(error);
  throw new Undelivered(false);
}

async function wrong(path) {
  throw new Undelivered(await discard(path));
}

async function check(path, response, onBytes) {
  const { size, checksum } = FILES[path];
  const reader = response.clone().body.getReader();
  let [length, sum] = [0, 1];
  for (let part; !(part = await reader.read().catch(unreachable)).done; ) {
    length += part.value.length;
    sum = adler32(part.value, sum);
    onBytes(part.value.length, length / size);
  }
  if (length !== size || sum >>> 0 !== checksum) await wrong(path);
}

// `open` works on the body as it streams in.
async function download(path, open, onBytes = () => {}) {
  const response = await realFetch(site + path).catch(unreachable);
  if (!response.ok) return wrong(path);
  // First, because a body cannot be cloned once it is being read.
  const checked = fromOfflineCopy || check(path, response, onBytes);
  const opened = Promise.resolve(open(response));
  await Promise.allSettled([checked, opened]);
  await checked;
  // If a file that passed its check will not open, the fault is this browser's.
  return fromOfflineCopy ? opened.catch(() => wrong(path)) : opened;
}

const packPath = (name) => pathOf(`/${name}${PACKED}`);
export const downloadPack = (name) => download(packPath(name), unpackBytes);

// Gives `scripts` and `packs`, which resolve when those have arrived. Whatever waits for a file that
// fails is left waiting, so that `onFailure` alone tells of it.
export function downloadEarly(packNames, arePacksWanted, onProgress, onFailure) {
  const ours = [...paths.filter((path) => !PACKS.map(packPath).includes(path)), ...packNames.map(packPath)];
  const total = ours.reduce((sum, path) => sum + FILES[path].size, 0);
  let arrived = 0;

  const advance = (bytes) => onProgress(fromOfflineCopy ? 1 : (arrived += bytes) / total);

  function failed(error) {
    if (!(error instanceof Undelivered)) throw error;
    onFailure(error);
    return never;
  }

  // `nearly` is the next download's turn.
  function start(path, turn, open = (response) => response) {
    let onNearly;
    const nearly = new Promise((resolve) => (onNearly = resolve));
    const onBytes = (bytes, share) => (advance(bytes), share > NEARLY && onNearly());
    const now = () => download(path, open, onBytes).catch(failed);
    return { result: turn && !fromOfflineCopy ? turn.then(now) : now(), nearly };
  }

  function preload(path) {
    const link = document.createElement("link");
    const { size, integrity } = FILES[path];
    const loaded = link.relList.supports("modulepreload") // Safari has it from 17
      ? new Promise((onload, onerror) => {
          document.head.append(Object.assign(link, { rel: "modulepreload", href: site + path, integrity, onload, onerror }));
        })
      : realFetch(site + path, { integrity });
    return loaded.then(() => advance(size), () => wrong(path).catch(failed));
  }

  // Each has the line to itself, and arrives while the one before is being put to work.
  const wasm = start(pathOf(".wasm"), null, (response) => WebAssembly.compileStreaming(response));
  const library = start(pathOf(`python_stdlib.zip${PACKED}`), wasm.nearly, unpack);
  const startPack = (name) => start(packPath(name), library.nearly, unpackBytes).result;
  const packs = arePacksWanted.then((wanted) => {
    if (!wanted) advance(packNames.reduce((sum, name) => sum + FILES[packPath(name)].size, 0));
    return Promise.all(wanted ? packNames.map(startPack) : []);
  });
  const early = new Map([
    ["pyodide.asm.wasm", wasm],
    ["python_stdlib.zip", library],
    ...["pyodide-lock.json", "main.py"].map((name) => [name, start(pathOf(name))]),
  ]);
  window.fetch = (url, options) => {
    const name = String(url).split("/").pop();
    const started = early.get(name);
    early.delete(name);
    if (!early.size) window.fetch = realFetch;
    return started ? started.result : realFetch(url, options);
  };
  // So what Pyodide takes for the wasm's response is the module, already compiled.
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (compiled, imports) => {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  wasm.result.catch(reportError);

  advance(0);
  return { packs, scripts: Promise.all(paths.filter((path) => /\.m?js$/.test(path)).map(preload)) };
}
