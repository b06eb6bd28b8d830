// Starts a second Python off the page's thread, imports the whole app, and stores its memory.
import { PACKED, unpack } from "./packed.js";

const realFetch = fetch;
self.fetch = (url) => (String(url).endsWith(".zip") ? realFetch(url + PACKED).then(unpack) : realFetch(url));

async function store({ pyodide, app, appPath, shelf, key }) {
  const { loadPyodide } = await import(pyodide);
  const python = await loadPyodide({ _makeSnapshot: true });
  python.FS.writeFile(appPath, new Uint8Array(await (await fetch(app)).arrayBuffer()));
  python.runPython(`import sys; sys.path.insert(0, "${appPath}"); import everything`);
  await (await caches.open(shelf)).put(key, new Response(python.makeMemorySnapshot()));
}

// If it fails, the next visit starts Python the ordinary way.
self.onmessage = ({ data }) => store(data).catch(console.warn).finally(() => self.close());
