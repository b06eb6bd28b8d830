// A return visit shows the last screen, or home, until the engine has drawn it again.
// They are kept in the Cache API, because opening a link must leave what is stored as it was.
import { address, hasInputs, site } from "./address.js";
import { isWhole } from "./bytecode.js";
import { send } from "./controls.js";
import { loaded, storedMark } from "./storage.js";

const SHELF = `dramatics-screens-${site}`;
const RELEASE = document.currentScript.src;
const LABEL = "As you left it. Not yet checked.";
const QUIET_MS = 1500;
// A reload starts importing afresh, About is whole without Python, and the table's page has its key.
const NOT_KEPT = /^(import|about|table)\//;

const html = document.documentElement;
const byId = (id) => document.getElementById(id);
const keyOf = (at) => `${site}screens/${at ? "last" : "home"}`;

// A screen is shown only to the release that drew it, while all that is stored is as it was then.
function stampOf(at) {
  const mark = storedMark();
  return mark || at.includes("?") ? [RELEASE, at, mark].join(" ") : ""; // or the page as built is right
}

async function read(at) {
  const response = await caches.match(keyOf(at), { cacheName: SHELF });
  return response && response.json();
}

const openedAt = address();
const found = read(openedAt).catch(() => null);
let homeStamp; // of the home that is kept
let latest = null; // the screen on show, until it has been kept
let started = false;
let timer = 0;

function show(markup) {
  const fresh = document.createElement("div");
  fresh.innerHTML = markup;
  const part = (selector) => [...fresh.querySelectorAll(selector)];
  for (const value of part("[data-key]")) value.removeAttribute("data-key");
  // Python builds these on demand. The page as it was built has them already.
  for (const body of part("[data-on-demand]:not([open]) > div:empty")) {
    const built = byId(body.parentNode.id);
    if (built) body.replaceWith(built.lastChild);
  }
  for (const row of part("[data-on-demand]:not([open]) tr[aria-current]")) row.removeAttribute("aria-current");
  // Only what the address can hold may be changed before Python starts.
  const fixed = byId("answer") || byId("search") ? ".entry" : "main";
  for (const control of part(`${fixed} :is(input, select, textarea, .field button)`)) control.disabled = true;

  const label = Object.assign(document.createElement("p"), { className: "unchecked", textContent: LABEL });
  label.dataset.lastScreen = "";
  (part("#answer:not([hidden])")[0] || part("main")[0]).prepend(label);
  byId("app").replaceChildren(...fresh.childNodes);
  html.classList.remove("stale");
  html.classList.add("provisional");
}

export async function showLastScreen() {
  const [kept] = await Promise.all([found, loaded]);
  const inUse = address() !== openedAt || document.activeElement !== document.body || byId("app").querySelector(":active");
  if (!kept || started || inUse || kept.stamp !== stampOf(openedAt)) return;
  // With no inputs in its link, a calculator was built with the right answer.
  if (hasInputs() || !byId("answer")) show(kept.markup);
}

// Before each paint. `markup` is what will be on show.
export function noteScreen(markup) {
  if (!started) {
    started = true;
    html.classList.remove("provisional");
    document.querySelector("[data-last-screen]")?.remove();
    read("").then((home) => (homeStamp ??= home?.stamp), () => {});
    for (const name of ["pointerdown", "keydown"]) document.addEventListener(name, () => timer && whenIdle(), true);
    document.addEventListener("visibilitychange", () => document.hidden && timer && keep());
  }
  latest = markup;
  whenIdle();
}

function whenIdle() {
  clearTimeout(timer);
  timer = setTimeout(keep, QUIET_MS);
}

async function write(at, stamp, markup) {
  if (stamp) await (await caches.open(SHELF)).put(keyOf(at), new Response(JSON.stringify({ stamp, markup })));
  else if (await caches.has(SHELF)) await (await caches.open(SHELF)).delete(keyOf(at));
}

function drawHome() {
  const home = { markup: "" };
  send("home", home);
  return home.markup;
}

// Nothing is awaited until both are stamped, so a stamp is that of what was drawn.
async function keepBoth() {
  const [at, stamp] = [address(), stampOf("")];
  const writes = [];
  if (at && !NOT_KEPT.test(at)) writes.push(write(at, stampOf(at), latest));
  if (stamp !== homeStamp && isWhole()) {
    writes.push(write("", stamp, stamp && drawHome()));
    homeStamp = stamp;
  }
  await Promise.all(writes);
}

function keep() {
  clearTimeout(timer);
  timer = 0;
  // Where there is no Cache API, or storage is blocked or full, a return visit waits for Python.
  if (window.isSecureContext) keepBoth().catch(() => {});
}
