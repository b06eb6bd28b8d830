// Start the runtime's downloads at once, count them in, and hand each to whoever later asks for it.
/* global SIZES */
import { site } from "./address.js";
import { PACKED, unpack } from "./packed.js";

const isModule = (path) => /\.m?js$/.test(path);

export function downloadEarly(onProgress, onFailure) {
  const files = Object.keys(SIZES).filter((path) => !isModule(path));
  const total = files.reduce((sum, path) => sum + SIZES[path], 0);
  const fromOfflineCopy = performance.getEntriesByType("navigation").some((load) => load.workerStart);
  const realFetch = window.fetch;
  const early = new Map();
  let arrived = 0;

  const advance = (bytes) => onProgress((arrived += bytes) / total);

  async function count(response, size) {
    if (!response.ok) throw new Error(response.url);
    if (fromOfflineCopy) return advance(size);
    const reader = response.clone().body.getReader();
    for (let part; !(part = await reader.read()).done; ) advance(part.value.length);
  }

  function start(path, turn) {
    const response = Promise.resolve(turn).then(() => realFetch(site + path));
    // First, because a body cannot be cloned once unpacking has begun.
    const counted = response.then((got) => count(got, SIZES[path])).catch(onFailure);
    if (path.endsWith(PACKED)) early.set(site + path.slice(0, -PACKED.length), response.then(unpack));
    else early.set(site + path, response);
    return counted;
  }

  // Python has the bandwidth to itself. The app arrives while it starts.
  const app = files.find((path) => path.includes("app.zip"));
  start(app, Promise.all(files.filter((path) => path !== app).map((path) => start(path))));
  window.fetch = (url, options) => {
    const response = early.get(String(url));
    early.delete(String(url));
    if (!early.size) window.fetch = realFetch;
    return response || realFetch(url, options);
  };

  for (const path of Object.keys(SIZES).filter(isModule)) {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "modulepreload", href: site + path, onerror: onFailure }));
  }
}
