// While the page is idle, Python and the browser each do what is slow about a first calculator.
import { send } from "./controls.js";
import { onceDrawn } from "./frame.js";

const QUIET_MS = 300; // after a touch or a key, since more are likely
let touchedAt = -Infinity;

const isBusy = () => performance.now() < touchedAt + QUIET_MS || document.documentElement.dataset.engine !== "ready";
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

// Taps and frames go before a timer. Idle callbacks would come too seldom: some 20 in a second.
async function idle() {
  await pause(0);
  while (isBusy()) await pause(QUIET_MS);
}

// Finds the styles, fonts and glyphs that it uses. It is gone again before anything is painted.
async function layOut(markup) {
  const page = document.createElement("template");
  page.innerHTML = markup;
  const main = page.content.querySelector("main");
  for (const part of [...main.children]) {
    await idle();
    // A form keeps its radio buttons apart from the page's.
    const stage = document.createElement("form");
    stage.style.cssText = "position: fixed; inset: 0; visibility: hidden; contain: strict";
    stage.appendChild(main.cloneNode()).append(part);
    document.body.append(stage);
    part.getBoundingClientRect();
    stage.remove();
  }
}

export async function rehearse() {
  for (const name of ["pointerdown", "keydown", "input"]) document.addEventListener(name, () => (touchedAt = performance.now()), true);
  await new Promise(onceDrawn);
  for (let step = { more: true }; step.more; ) {
    await idle();
    send("rehearse", (step = { more: false, markup: "" }));
    if (step.markup && !document.getElementById("answer")) await layOut(step.markup);
  }
}
