// Putting what Python rendered on the page, without losing focus, scroll or open folds.
import { Idiomorph } from "idiomorph";
import { push, replace } from "./address.js";
import { anchor, send, touched } from "./controls.js";
import { guardNewScreen } from "./double-tap.js";
import { holdTyping } from "./early-typing.js";
import { comesLater, parse, reword, split } from "./regions.js";
import { askToKeep } from "./storage.js";
import "./thumb.js";
import { markAnswered, workAfterPainting } from "./work.js";

const QUIET_MS = 400;
const LATER_MS = 150;
const byId = (id) => document.getElementById(id);
const inAControl = () => document.activeElement.matches("input, textarea, select");
const painted = {};
let announced = "";
let announcing = 0;
let later = 0;
let followed; // the id of the row that was last brought into view
let shown = null; // the last page painted, by region

function patch(markup, typing) {
  const stale = [...touched];
  touched.clear();
  if (typing && inAControl()) touched.add(document.activeElement);
  const before = shown;
  shown = split(markup);
  const places = shown.regions.map(({ id }) => byId(id));
  const covered = (control) => !byId("app").contains(control) || places.some((place) => place.contains(control));
  if (!before || before.skeleton !== shown.skeleton || places.includes(null) || !stale.every(covered)) {
    return holdingStill([byId("app")], () => morph(byId("app"), markup, "innerHTML", typing, stale));
  }
  const isDue = (region, at) => region.markup !== before.regions[at].markup || stale.some((control) => places[at].contains(control));
  const due = shown.regions.filter(isDue);
  const olds = due.map(({ id }) => byId(id));
  holdingStill(olds, () => {
    parse(due).forEach((fresh, at) => {
      if (!olds[at].firstChild) olds[at].replaceWith(fresh);
      else if (!reword(olds[at], fresh)) morph(olds[at], fresh, "outerHTML", typing, stale);
    });
  });
}

function morph(old, markup, morphStyle, typing, stale) {
  Idiomorph.morph(old, markup, {
    morphStyle,
    ignoreActiveValue: typing && inAControl(), // a focused button or heading must still change
    callbacks: {
      beforeNodeMorphed(old, fresh) {
        if (comesLater(fresh)) return !(old.inert = true);
        if (old.localName === "qr-code" && old.getAttribute("text") === fresh.getAttribute("text")) return false; // it draws itself
        return !old.isEqualNode(fresh) || stale.some((control) => old.contains(control));
      },
      // Python may open a fold, to show a problem, but only the user closes one.
      beforeAttributeUpdated: (name, _, change) => !(name === "open" && change === "remove"),
    },
  });
}

// Measuring lays the page out, so it is done only if one of these places could move the control.
function holdingStill(places, change) {
  const { control } = anchor;
  anchor.control = null;
  const above = (place) => place !== control.closest(".field") && control.compareDocumentPosition(place) & Node.DOCUMENT_POSITION_PRECEDING;
  if (!control?.isConnected || !places.some(above)) return change();
  const { top } = control.getBoundingClientRect();
  change();
  const moved = control.isConnected ? control.getBoundingClientRect().top - top : 0;
  if (Math.abs(moved) > 1) scrollBy(0, moved);
}

export function paintLater(markup) {
  const place = byId("later");
  if (place) Object.assign(place, { innerHTML: markup, inert: false });
}

function fill(id, markup) {
  if (painted[id] !== markup) byId(id).innerHTML = painted[id] = markup;
}

// Once the typing pauses, and only if it is news.
function announce(words) {
  clearTimeout(announcing);
  announcing = setTimeout(() => {
    if (words !== announced) byId("announcer").textContent = announced = words;
  }, QUIET_MS);
}

// Clear of the answer, where that is docked at the bottom.
function liftToast() {
  const dock = byId("answer");
  const docked = dock && getComputedStyle(dock).bottom !== "auto";
  byId("toast").style.setProperty("--docked", `${docked ? dock.offsetHeight : 0}px`);
}

// When another row is marked to follow, it comes out from under the dock, or down from above.
function follow() {
  const row = document.querySelector("[data-follow]");
  if (row?.id === followed) return;
  followed = row?.id;
  const dock = byId("answer");
  if (!row || !dock || getComputedStyle(dock).position === "static") return;
  const { top, bottom } = row.getBoundingClientRect();
  const covered = bottom - (innerHeight - dock.offsetHeight);
  if (top < 0 || covered > 0) scrollBy(0, top < 0 ? top : Math.min(top, covered));
}

function focus(name) {
  const [control] = document.getElementsByName(name);
  if (!control) return;
  const fold = control.closest("details");
  if (fold) fold.open = true;
  control.focus({ preventScroll: Boolean(control.closest(".dock")) });
}

function download([name, text]) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

export function paint(markup, details) {
  const frame = JSON.parse(details);
  if (frame.moved) push(frame.address, frame.memory);
  else replace(frame.address, frame.memory, frame.brisk);
  // Setting either has a cost, even to what it is already.
  if (document.title !== frame.title) document.title = frame.title;
  if (document.documentElement.dataset.game !== frame.game) document.documentElement.dataset.game = frame.game;

  const dialog = byId("dialog");
  if (frame.moved || Boolean(frame.dialog) !== dialog.open) guardNewScreen();
  if (!frame.dialog && dialog.open) dialog.close();
  if (frame.replaced) {
    touched.clear();
    byId("app").innerHTML = markup;
    shown = split(markup);
  } else {
    const goOnTyping = shown ? null : holdTyping();
    patch(markup, frame.typing);
    goOnTyping?.();
  }
  clearTimeout(later);
  if (byId("later")) later = setTimeout(send, LATER_MS, "later");
  if (frame.keepsakes) askToKeep();
  if (frame.moved) {
    scrollTo(0, 0);
    document.querySelector("h1").focus({ preventScroll: true });
  }
  follow();
  fill("toast", frame.toast);
  if (frame.toast) liftToast();
  if (dialog.open && painted.dialog !== frame.dialog) Idiomorph.morph(dialog, (painted.dialog = frame.dialog), { morphStyle: "innerHTML", ignoreActiveValue: frame.typing });
  else fill("dialog", frame.dialog);
  if (frame.dialog && !dialog.open) dialog.showModal();
  if (frame.focus) focus(frame.focus);
  if (frame.download) download(frame.download);
  announce(frame.announcement);
  workAfterPainting(frame.unfinished);
  markAnswered(frame.answered);
}

export function apologise(message) {
  const notice = byId("failure");
  notice.querySelector("p").textContent = message;
  notice.setAttribute("role", "alert");
  notice.hidden = false;
}
