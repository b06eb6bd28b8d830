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
  if (comesLater(fresh) || old.nodeName === "svg") return true;
  return old.childNodes.length === fresh.childNodes.length && [...old.childNodes].every((child, at) => sameShape(child, fresh.childNodes[at]));
}

function copy(old, fresh) {
  if (comesLater(fresh)) return void (old.inert = true);
  if (old.isEqualNode(fresh)) return;
  if (!old.attributes) return void (old.data = fresh.data);
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  // Nearly every mark of a chart changes, and none can have the focus.
  if (old.nodeName === "svg") old.replaceChildren(...fresh.childNodes);
  else old.childNodes.forEach((child, at) => copy(child, fresh.childNodes[at]));
}

const template = document.createElement("template");

// Far quicker than Idiomorph's DOMParser.
export function parse(markup) {
  template.innerHTML = markup;
  return template.content.removeChild(template.content.firstElementChild);
}

// Most taps change only words and attributes. Says whether that was all.
export function reword(old, fresh) {
  const simple = !fresh.matches(STATEFUL) && !fresh.querySelector(STATEFUL) && sameShape(old, fresh);
  if (simple) copy(old, fresh);
  return simple;
}
