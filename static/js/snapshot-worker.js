// Makes a snapshot, or reads and checks one, off the page's thread.
import { PACKED, unpack, unpackBytes } from "./packed.js";

const BLOCK = 1 << 16;
const realFetch = fetch;
self.fetch = (url) => (String(url).endsWith(".zip") ? realFetch(url + PACKED).then(unpack) : realFetch(url));

// Of 20 MB. The browser's own digest is quicker than any checksum in JavaScript.
const checksumOf = async (bytes) => new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join();

// Over half of the memory was never touched: most of the stack, and the end of the heap. So this
// keeps what is below the longest run of zeros, and what is above it up to the last byte in use.
function inTwoParts(snapshot) {
  let [used, low, high] = [0, 0, 0];
  for (let at = 0; at < snapshot.length; at += BLOCK) {
    if (!snapshot.subarray(at, at + BLOCK).some(Boolean)) continue;
    if (at - used > high - low) [low, high] = [used, at];
    used = at + BLOCK;
  }
  const header = new Uint32Array(snapshot.buffer)[1]; // Pyodide's, which says how long it is
  const layout = { low, highAt: high - header, size: snapshot.length - header };
  return [layout, new Blob([snapshot.subarray(0, low), snapshot.subarray(high, used)])];
}

// Starts a second Python, imports the whole app, rehearses it, and stores its memory.
async function store({ pyodide, packs, shelf, key, lastChance }) {
  const { loadPyodide } = await import(pyodide);
  const python = await loadPyodide({ _makeSnapshot: true });
  const importer = python.pyimport("packs");
  for (const pack of packs) importer.add(new Uint8Array(await realFetch(pack + PACKED).then(unpackBytes)));
  importer.destroy();
  python.runPython("import everything, gc; gc.collect(); gc.freeze()");
  const [layout, body] = inTwoParts(python.makeMemorySnapshot());
  const checksum = await checksumOf(await body.arrayBuffer());
  const label = JSON.stringify({ ...layout, lastChance, checksum });
  await (await caches.open(shelf)).put(key, new Response(body, { headers: { label } }));
}

async function read({ shelf, key, checksum }) {
  const bytes = await (await caches.match(key, { cacheName: shelf })).arrayBuffer();
  return (await checksumOf(bytes)) === checksum ? bytes : null;
}

// If either fails, Python starts the ordinary way.
self.onmessage = async ({ data }) => {
  const bytes = await (data.packs ? store : read)(data).catch(console.warn);
  self.postMessage(bytes, bytes ? [bytes] : []);
  self.close();
};
