// The app's bytecode comes in packs: first this page's, and the rest once its answer is on show.
// Until then, what Python cannot yet handle is held here. See site/packing.py.
/* global PACKS */
import { downloadPack } from "./download.js";
import { markAnswered, workAfterPainting } from "./work.js";

const TABLE = "table";
// These may write, and so cannot be tried and then done again. Python tries the others.
const TAPS = ["action", "link", "file"];
const IN_TURN = ["change", "settle"]; // never ahead of a tap that came first
const html = document.documentElement;
const lacking = new Set(PACKS);
const coming = new Map();
let addToPython;
let tell;
let held = [];
let becomeWhole;

// The not-found page stands in for any page, so it names none.
export const pagesPacks = document.currentScript.dataset.packs?.split(" ") ?? PACKS.filter((name) => name !== TABLE);
export const whole = new Promise((resolve) => (becomeWhole = resolve));
export const isWhole = () => !lacking.size;

// Python has these already. `onTrouble` is given a failed download, or nothing once one succeeds.
export function startWith(names, add, onTrouble) {
  [addToPython, tell] = [add, onTrouble];
  for (const name of names) lacking.delete(name);
  html.toggleAttribute("data-partial", !isWhole());
}

function fetchOne(name) {
  if (!coming.has(name)) {
    const added = downloadPack(name).then((bytes) => (addToPython(bytes), lacking.delete(name)));
    coming.set(name, added.finally(() => coming.delete(name)));
  }
  return coming.get(name);
}

const fetchAll = (names) => Promise.all(names.filter((name) => lacking.has(name)).map(fetchOne));

// For a first answer that turns out to need more than its page's, such as one with a stored scene.
export const fetchFor = (pack) => fetchAll(pack === TABLE ? PACKS : [pack]);

const kindOf = (event) => event.type.split(":")[1];
const isTap = (event) => TAPS.includes(kindOf(event));
const alike = (one, other) => one.type === other.type && JSON.stringify(one.detail) === JSON.stringify(other.detail);

// An earlier tap may have taken away what a later one was aimed at.
function stillThere({ detail }) {
  if (detail?.name) return document.getElementsByName(detail.name).length;
  if (!detail?.action || ["submit", "close"].includes(detail.action)) return true;
  return document.querySelector(`[data-do="${detail.action}"]`);
}

function release() {
  const [events, { pathname }] = [held, location];
  held = [];
  for (const event of events) {
    const aimed = isTap(event) || IN_TURN.includes(kindOf(event));
    if (kindOf(event) === "work") workAfterPainting(true);
    else if (!aimed || (location.pathname === pathname && stillThere(event))) {
      document.dispatchEvent(new CustomEvent(event.type, { detail: event.detail }));
    }
  }
  if (!held.length) markAnswered();
}

let failed = false;

async function fetchRest() {
  try {
    await fetchAll(PACKS);
  } catch (error) {
    // The taps are refused out loud, so that what is typed need not wait behind them.
    const again = !failed || held.some(isTap);
    failed = true;
    held = held.filter((event) => !isTap(event));
    tell(error);
    if (again) release();
    else markAnswered();
    return;
  }
  if (failed) tell();
  failed = false;
  html.removeAttribute("data-partial");
  release();
  becomeWhole();
}

export function hold(event) {
  // Nothing has answered the first tap, so another like it, or on another link, is a second try.
  const retried = (earlier) => alike(earlier, event) || (earlier.type === event.type && kindOf(event) === "link");
  held = [...held.filter((earlier) => !retried(earlier)), event];
  if (isTap(event) || kindOf(event) === "change") html.dataset.engine = "loading";
  fetchRest();
}

function intercept(event) {
  if (isWhole() || !(isTap(event) || held.some(isTap))) return;
  event.stopPropagation();
  hold(event);
}

// Once Python is running.
export function fetchRestWhenAnswered() {
  html.toggleAttribute("data-partial", !isWhole()); // starting at a table fetches every pack
  if (isWhole()) return becomeWhole();
  for (const kind of [...TAPS, ...IN_TURN]) addEventListener(`dramatics:${kind}`, intercept, true);
  addEventListener("dramatics:history", () => (held = []), true);
  addEventListener("online", () => failed && fetchRest());
  const answered = new MutationObserver(begin);
  function begin() {
    if (html.dataset.engine !== "ready") return;
    answered.disconnect();
    if (document.hidden) fetchRest();
    else requestAnimationFrame(() => setTimeout(fetchRest));
  }
  answered.observe(html, { attributeFilter: ["data-engine"] });
  begin();
}
