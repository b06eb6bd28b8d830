// The address bar, and what each history entry remembers.
/* global FOLDERS */
import { onceDrawn } from "./frame.js";

export const site = new URL("../../", document.currentScript.src).href;
export const root = new URL(site).pathname;
// The build adds a hash to the name of each folder.
export const assetAt = (path) => site + path.replace(/^\w+/, (folder) => FOLDERS[folder]);

// Safari throws after 100 history calls in 30 seconds: allow a burst, then two a second.
const BURST = 25;
const WINDOW_MS = 30000;
const PAUSE_MS = 500;
let recent = [];
let wanted = null;
let timer = 0;

export function flush() {
  clearTimeout(timer);
  timer = 0;
  if (!wanted) return;
  recent.push(Date.now());
  history.replaceState(wanted.state, "", wanted.url);
  wanted = null;
}

export const currentUrl = () => new URL(wanted ? wanted.url : location.href, location.href);
const currentState = () => (wanted ? wanted.state : history.state);

// A fragment holds the inputs that are too long for a query, the sender's answer, or a table's key.
const INPUT = "in."; // as in inputs/link.py
const isInput = (part) => part.startsWith(INPUT);
const isAnswer = (part) => /^(answer|result|dice|units)=/.test(part);
const partsOf = (url) => url.hash.slice(1).split("&").filter(Boolean);

export const fragmentOf = (url) => partsOf(url).filter((part) => !isInput(part)).join("&");

export function inputsOf(url) {
  const carried = partsOf(url).filter(isInput).map((part) => part.slice(INPUT.length));
  return new URLSearchParams([url.search.slice(1), ...carried].join("&"));
}

export const hasInputs = () => inputsOf(location).toString() !== "";

export function dropInputs(url, unwanted) {
  for (const name of [...url.searchParams.keys()].filter(unwanted)) url.searchParams.delete(name);
  const kept = (part) => !(isInput(part) && unwanted(part.slice(INPUT.length).split("=")[0]));
  url.hash = partsOf(url).filter(kept).join("&");
}

// The address to move to, with what still holds of this one's fragment.
function withFragment(url) {
  const now = currentUrl();
  const next = new URL(url, location.href);
  const changed = inputsOf(next).toString() !== inputsOf(now).toString();
  const staying = next.pathname === now.pathname ? partsOf(now).filter((part) => !isInput(part)) : [];
  // The sender's answer was for the inputs as they were.
  const parts = [...new Set([...partsOf(next), ...staying])].filter((part) => !(changed && isAnswer(part)));
  next.hash = parts.join("&");
  if (changed) document.dispatchEvent(new Event("dramatics:inputs"));
  return next.href;
}

// With `canWait`, the tap is drawn first.
export function replace(url, state = currentState(), canWait = false) {
  const now = currentUrl().href;
  url = url ? withFragment(url) : now;
  if (url === now && JSON.stringify(state) === memory()) return;
  wanted = { url, state };
  recent = recent.filter((time) => time > Date.now() - WINDOW_MS);
  if (recent.length >= BURST) timer ||= setTimeout(flush, PAUSE_MS);
  else if (canWait) onceDrawn(flush);
  else flush();
}

export function push(url, state) {
  flush();
  history.pushState(state, "", url);
}

// From the site's root, with every input and nothing else. It takes a URL or a link.
export function address(url = currentUrl()) {
  const carried = partsOf(url).filter(isInput).join("&");
  return url.pathname.slice(root.length) + url.search + (carried && `#${carried}`);
}

export const memory = () => JSON.stringify(currentState() || {});

addEventListener("popstate", () => (wanted = null));
addEventListener("pagehide", flush);
document.addEventListener("visibilitychange", flush);
