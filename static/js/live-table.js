// The way to table/wire.js, which is fetched only when Python first calls on it.
/* global RELAYS */
import { assetAt, site } from "./address.js";
import { send } from "./controls.js";

const RETRY_MS = 5000;
let wire = null;

const tell = (name, ...details) => send("wire", JSON.stringify([name, ...details]));
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function fetchWire() {
  await pause(0); // Python may call as it starts, just before it says that it is ready
  for (let tries = 0; ; tries++) {
    try {
      // A browser remembers that an import failed, so each try has an address of its own.
      const { Wire } = await import(assetAt("table/wire.mjs") + (tries ? `?${tries}` : ""));
      return new Wire(tell);
    } catch (_) {
      tell("unfetched");
      await pause(RETRY_MS);
    }
  }
}

export function callWire(call) {
  const [name, ...details] = JSON.parse(call);
  wire = wire || fetchWire();
  wire.then((fetched) => fetched[name](...details)).catch(console.warn);
}

export function showTable(state) {
  const { dataset } = document.documentElement;
  if (!state) delete dataset.table;
  else if (dataset.table !== state) dataset.table = state;
}

// Those that the site was built with. The one that `dramatics serve` starts is a path on the site.
export const relays = RELAYS.map((url) => (url.includes("://") ? url : site.replace(/^http/, "ws") + url)).join(" ");
