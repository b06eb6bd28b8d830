// Long odds, and what the next tap may need, are worked out a slice at a time between taps. Python says when.
import { isLive, send } from "./controls.js";
import { onceDrawn } from "./frame.js";

const AFTER_A_TOUCH_MS = 120; // long enough for a finger to lift, so that its tap goes first
const turns = new MessageChannel(); // unlike a timer, this is not slowed by nesting
let wanted = 0; // each paint starts afresh, and strands the slices that were on their way
let answered = true;
let touchedAt = -Infinity;

function slice(number) {
  if (number !== wanted) return;
  const wait = touchedAt + AFTER_A_TOUCH_MS - performance.now();
  if (wait > 0) return setTimeout(slice, wait, number);
  const work = { progress: -1 };
  send("work", work);
  if (work.progress < 0) return;
  const shown = work.progress.toFixed(2);
  for (const bar of document.querySelectorAll("#app progress")) {
    if (bar.getAttribute("value") !== shown) bar.setAttribute("value", shown);
  }
  turns.port2.postMessage(number);
}

turns.port1.onmessage = ({ data }) => slice(data);
document.addEventListener("pointerdown", () => (touchedAt = performance.now()), true);
document.addEventListener("click", () => (touchedAt = -Infinity), true);

export function workAfterPainting(unfinished) {
  const number = ++wanted;
  if (unfinished) onceDrawn(() => slice(number));
}

// "ready" promises this link's answer. While that is being worked out, the page is only live.
export function markAnswered(now = answered) {
  answered = now;
  if (isLive()) document.documentElement.dataset.engine = answered ? "ready" : "loading";
}
