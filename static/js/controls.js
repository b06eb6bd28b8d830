// Taps and keys, turned into the few events that Python handles. The form works before it starts.
import { address, currentUrl, dropInputs, flush, hasInputs, inputsOf, replace, site } from "./address.js";
import { noteTap, settle, settling, shield } from "./double-tap.js";

const html = document.documentElement;
export const isLive = () => "live" in html.dataset;
const squeezed = (name) => name.toLowerCase().replace(/[^a-z0-9]/g, "");
const TYPED_IN = "[type=text], [type=search], textarea";
const THROWN = ["dice", "oppdice", "rolled", "resultid"];

// Controls whose live value may differ from their markup.
export const touched = new Set();
// The control last used, which painting must not move from under the finger.
export const anchor = { control: null };
const CARD = "dramatics:card";
let earlyTap = null;
let earlyEnter = "";

export function send(name, detail) {
  document.dispatchEvent(new CustomEvent(`dramatics:${name}`, { detail }));
}

function act(action, argument = "") {
  if (isLive()) send("action", { action, argument });
}

function tap(button) {
  if (!isLive()) return (earlyTap = button.dataset);
  const once = "once" in button.dataset;
  if (once && settling()) return;
  if (once) shield({ everywhere: true }); // first, so that the page is laid out only once
  act(button.dataset.do, button.dataset.with);
  if (once) settle(); // from now, however long that took
}

export function replayEarlyTap() {
  const same = ({ dataset }) => dataset.do === earlyTap.do && dataset.with === earlyTap.with;
  const button = earlyTap && [...document.querySelectorAll("#app [data-do]:enabled")].find(same);
  if (button) tap(button);
  else if (earlyEnter) act("submit", earlyEnter);
}

// Whether this page was reached by a card that was tapped before Python could take the tap.
export function cameByCard() {
  try {
    const path = sessionStorage.getItem(CARD);
    sessionStorage.removeItem(CARD);
    return path === location.pathname;
  } catch (_) {
    return false; // storage is blocked, so there is nothing of the table's to bring
  }
}

export const openFolds = () => [...document.querySelectorAll("[data-on-demand][open]")].map((fold) => fold.id).join(" ");

function valueOf(control) {
  if ("list" in control.dataset) {
    const chosen = [...document.getElementsByName(control.name)].map((menu) => menu.value);
    const cleared = control.dataset.list === "led" && !chosen[0];
    return cleared ? "" : chosen.filter(Boolean).join(",");
  }
  if (control.type !== "checkbox") return control.value;
  if (control.matches(".switch")) return control.checked ? "1" : "0";
  const all = [...document.getElementsByName(control.name)];
  return all.filter((box) => box.checked).map((box) => box.value).join(",");
}

function showDots(control) {
  const dots = control.parentNode.querySelector(".dots");
  if (dots) dots.dataset.dots = Math.min(parseInt(control.value, 10) || 0, 10);
}

function forgetAnswer() {
  html.classList.add("stale");
  for (const answer of document.querySelectorAll("[data-answer]")) answer.replaceChildren();
}

// A bare number in a link is in the rules' unit, which may not be the one beside its box.
export const withUnit = (text, unit) => (unit && /^[\d\s.,/]*\d[\s.,]*$/.test(text) ? `${text} ${unit}` : text);

function changed(control, typing) {
  touched.add(control);
  const { name } = control;
  const value = valueOf(control);
  if (!control.closest(".dock")) anchor.control = control;
  if (isLive()) return send("change", { name, value, typing });
  // Until Python starts, the address holds what was typed: a retry keeps it, and Python reads it.
  const url = currentUrl();
  dropInputs(url, (key) => [squeezed(name), ...THROWN].includes(squeezed(key)));
  url.searchParams.set(name, withUnit(value, control.dataset.unit));
  earlyEnter = "";
  replace(url);
  showDots(control);
  forgetAnswer();
}

export function fillFromLink() {
  if (!hasInputs()) return;
  forgetAnswer();
  const texts = new Map();
  for (const [key, text] of inputsOf(location)) {
    if (text.trim()) texts.set(squeezed(key), [...(texts.get(squeezed(key)) || []), text]);
  }
  for (const control of document.querySelectorAll("#app [name]")) {
    const given = texts.get(squeezed(control.name));
    if (!given) continue;
    const words = given.join(",").split(",").map(squeezed);
    if (words.some((word) => ["true", "on", "yes"].includes(word))) words.push("1");
    if (control.matches("[type=checkbox], [type=radio]")) {
      control.checked = words.includes(squeezed(control.value));
    } else if (control.options) {
      control.selectedIndex = [...control.options].findIndex((o) => squeezed(o.value) === words[0]);
    } else {
      control.value = given.join(",");
    }
    const field = control.closest(".field");
    if (field) field.hidden = false;
    touched.add(control);
    showDots(control);
  }
}

function setNumber(control, next) {
  const typed = parseInt(control.value.replace("−", "-"), 10);
  const now = Number.isNaN(typed) ? Number(control.dataset.usual) : typed;
  control.value = Math.max(control.dataset.least, Math.min(control.dataset.most, next(now)));
  changed(control, false);
}

function follow(event, link) {
  const plainTap = !(event.metaKey || event.ctrlKey || event.shiftKey || event.altKey);
  if (!plainTap || link.target || link.hasAttribute("download") || !link.href.startsWith(site)) return;
  if (!isLive()) {
    try {
      if (link.dataset.carry) sessionStorage.setItem(CARD, link.pathname);
    } catch (_) {
      // As in cameByCard.
    }
    return;
  }
  event.preventDefault();
  send("link", { address: address(link), carry: link.dataset.carry || "" });
}

function onClick(event) {
  const { target } = event;
  noteTap(event);
  if (target.matches("dialog")) return target.matches(".shielded") || act("close");
  const tapped = target.closest("a[href], button, .dots i");
  if (!tapped) return;
  if (tapped.href) return follow(event, tapped);
  const data = tapped.dataset;
  const box = () => tapped.closest(".field").querySelector("input");
  if (data.do) tap(tapped);
  else if (data.step) setNumber(box(), (now) => now + Number(data.step));
  else if (data.preset) setNumber(box(), () => Number(data.preset));
  else if ("reload" in data) reload();
  else if ("print" in data) print();
  else if (tapped.matches("i")) {
    const dot = [...tapped.parentNode.children].indexOf(tapped) + 1;
    setNumber(box(), (now) => (now === dot ? dot - 1 : dot));
  }
}

export function reload() {
  flush();
  location.reload();
}

function onInput({ target }) {
  if (!target.name) return;
  if (target.type !== "file") return changed(target, target.matches(TYPED_IN));
  if (target.files.length) send("file", { file: target.files[0] });
  target.value = "";
}

function onKey(event) {
  const { key, target } = event;
  const step = { ArrowUp: 1, ArrowDown: -1 }[key];
  if (step && target.matches("[data-most]")) {
    event.preventDefault();
    setNumber(target, (now) => now + step);
  } else if (key === "Enter" && !event.repeat && target.matches("input[name]:not([type=file])")) {
    event.preventDefault(); // or it would also press the button that a closing dialog gives the focus back to
    if (isLive()) act("submit", target.name);
    else earlyEnter = target.name;
  }
}

// iOS lays its keyboard over the page instead of shrinking it, so the answer is lifted by hand.
function clearTheKeyboard() {
  const { height, offsetTop, scale } = visualViewport;
  const covered = scale > 1 ? 0 : Math.max(0, innerHeight - height - offsetTop);
  html.style.setProperty("--keyboard", `${covered}px`);
  html.classList.toggle("cramped", scale <= 1 && height < 460);
}

export function listen() {
  document.addEventListener("click", onClick);
  document.addEventListener("input", onInput);
  document.addEventListener("keydown", onKey);
  document.addEventListener("focusout", ({ target }) => target.name && isLive() && send("settle", { name: target.name }));
  // Python opens folds too, and then they have their contents already.
  document.addEventListener(
    "toggle",
    ({ target }) => "onDemand" in target.dataset && isLive() && send("fold", { key: target.id, open: target.open }),
    true,
  );
  // A new rating replaces the old one more often than it extends it.
  document.addEventListener("focusin", ({ target }) => {
    if (target.matches("[data-most], .address")) target.select();
  });
  document.getElementById("dialog").addEventListener("cancel", () => act("close"));
  addEventListener("popstate", () => send("history"));
  if (window.visualViewport) {
    for (const name of ["resize", "scroll"]) visualViewport.addEventListener(name, clearTheKeyboard);
    clearTheKeyboard();
  }
}
