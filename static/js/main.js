// Everything that must run before Python, or that only JavaScript can do. No rule lives here.
import { address, hasInputs, memory, root, site } from "./address.js";
import { fetchRestWhenAnswered, hold, whole } from "./bytecode.js";
import { cameByCard, fillFromLink, listen, openFolds, replayEarlyTap } from "./controls.js";
import { markReady, startEngine } from "./engine.js";
import { noteScreen, showLastScreen } from "./last-screen.js";
import { callWire, relays, showTable } from "./live-table.js";
import { workOffline } from "./offline.js";
import { apologise, paint, paintLater } from "./paint.js";
import { fetchPdfReader } from "./pdf-reader.js";
import { rehearse } from "./rehearsal.js";
import { dropSent, fragment, showSent } from "./sent.js";
import "./share.js";
import { keepSnapshot, loadPython } from "./snapshot.js";
import { loaded, storage } from "./storage.js";

const html = document.documentElement;
html.classList.add("scripted");
// The page was rendered for the default inputs, so its answer is not this link's.
if (hasInputs()) html.classList.add("stale");

const utf8 = new TextDecoder();

function paintScreen(bytes, details) {
  const markup = utf8.decode(bytes);
  html.classList.remove("stale"); // first, because painting measures the answer
  dropSent();
  noteScreen(markup);
  paint(markup, details);
}

function ready() {
  markReady();
  fetchRestWhenAnswered();
  replayEarlyTap();
  whole.then(() => Promise.all([workOffline(), keepSnapshot(), rehearse()])).catch(console.warn);
}

// What py/dramatics/browser and interpreter.js use.
window.dramatics = {
  ...{ root, site, address, fragment, memory, cameByCard, openFolds },
  ...{ paint: paintScreen, paintLater, apologise, ready, storage, loadPython, fetchPdfReader },
  ...{ callWire, relays, showTable, hold },
};

const parsed = new Promise((resolve) => {
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", resolve);
  else resolve();
}).then(() => {
  // These would be looked up again from each new address.
  for (const link of document.querySelectorAll("link[rel*=icon], link[rel=manifest]")) {
    link.setAttribute("href", link.href);
  }
  fillFromLink();
  listen();
});
if (!showSent(parsed)) parsed.then(showLastScreen).catch(console.warn);
startEngine(parsed, loaded);
