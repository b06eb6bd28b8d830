// Python marks the parts of a page that change by themselves, so that only those need be parsed and patched.
const MARK = /<!--([[\]])-->/g;

// The outermost regions, and the page without them.
export function split(markup) {
  const regions = [];
  let skeleton = "";
  let depth = 0;
  let from = 0;
  for (const { 0: mark, 1: side, index } of markup.matchAll(MARK)) {
    depth += side === "[" ? 1 : -1;
    if (depth !== (side === "[" ? 1 : 0)) continue;
    const text = markup.slice(from, index);
    if (side === "[") skeleton += text;
    else {
      const id = / id="([^"]*)"/.exec(text)[1];
      regions.push({ id, markup: text });
      skeleton += `<${id}>`;
    }
    from = index + mark.length;
  }
  return { skeleton: skeleton + markup.slice(from), regions };
}

// These have state that is not in their markup, or that painting must leave alone.
const STATEFUL = "input, select, textarea, details, progress, qr-code";

// What comes later keeps its place, and its height, until it does.
export const comesLater = (fresh) => fresh.id === "later" && "later" in fresh.dataset;

function sameShape(old, fresh) {
  if (old.nodeName !== fresh.nodeName || old.id !== fresh.id) return false;
  if (comesLater(fresh) || old.nodeName === "svg" || old.isEqualNode(fresh)) return true;
  let [ours, theirs] = [old.firstChild, fresh.firstChild];
  while (ours && theirs && sameShape(ours, theirs)) [ours, theirs] = [ours.nextSibling, theirs.nextSibling];
  return !ours && !theirs;
}

function copy(old, fresh) {
  if (comesLater(fresh)) return void (old.inert = true);
  if (old.isEqualNode(fresh)) return;
  if (!old.attributes) return void (old.data = fresh.data);
  // Nearly every mark of a chart changes, and PyScript searches each node that is added by itself.
  if (old.nodeName === "svg") return old.replaceWith(fresh);
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  [...fresh.childNodes].forEach((child, at) => copy(old.childNodes[at], child));
}

const template = document.createElement("template");

// All at once, and far quicker than Idiomorph's DOMParser.
export function parse(regions) {
  template.innerHTML = regions.map(({ markup }) => markup).join("");
  return [...template.content.children].map((fresh) => template.content.removeChild(fresh));
}

// Most taps change only words and attributes. Says whether that was all.
export function reword(old, fresh) {
  const simple = !fresh.matches(STATEFUL) && !fresh.querySelector(STATEFUL) && sameShape(old, fresh);
  if (simple) copy(old, fresh);
  return simple;
}
