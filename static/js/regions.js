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

const template = document.createElement("template");

// All at once, and far quicker than Idiomorph's DOMParser.
export function parse(regions) {
  template.innerHTML = regions.map(({ markup }) => markup).join("");
  return [...template.content.children].map((fresh) => template.content.removeChild(fresh));
}

// These have state that is not in their markup, or that painting must leave alone.
const STATEFUL = "input:not([type=text]), select, textarea, details, progress, qr-code";

// What comes later keeps its place, and its height, until it does.
export const comesLater = (fresh) => fresh.id === "later" && "later" in fresh.dataset;

const alike = (old, fresh) => old.nodeName === fresh.nodeName && old.id === fresh.id;

// Child by child, in order. A node that is kept keeps its style and its layout too.
function copy(old, fresh) {
  if (!alike(old, fresh)) return old.replaceWith(fresh);
  if (comesLater(fresh)) return void (old.inert = true);
  if (old.isEqualNode(fresh)) return;
  if (old.nodeType !== Node.ELEMENT_NODE) return void (old.data = fresh.data);
  const names = fresh.getAttributeNames();
  for (const name of old.getAttributeNames()) if (!names.includes(name)) old.removeAttribute(name);
  for (const name of names) {
    const value = fresh.getAttribute(name);
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  let [ours, theirs] = [old.firstChild, fresh.firstChild];
  while (ours || theirs) {
    const next = [ours?.nextSibling, theirs?.nextSibling];
    if (ours && theirs) copy(ours, theirs);
    else if (ours) ours.remove();
    else old.append(theirs);
    [ours, theirs] = next;
  }
}

// Whether copying would leave this node where it is.
function stays(node, old, fresh) {
  if (!fresh || !alike(old, fresh)) return false;
  if (node === old) return true;
  const at = [...old.childNodes].findIndex((child) => child.contains(node));
  return old.childNodes.length === fresh.childNodes.length && stays(node, old.childNodes[at], fresh.childNodes[at]);
}

// Most taps change nothing that has state of its own, and need no search for what has moved. Says whether this was one.
export function reword(old, fresh) {
  if (fresh.matches(STATEFUL) || fresh.querySelector(STATEFUL) || old.querySelector(STATEFUL)) return false;
  const [boxes, freshBoxes] = [old, fresh].map((region) => [...region.querySelectorAll("input")]);
  if (freshBoxes.some((box, at) => box.value !== boxes[at]?.value)) return false;
  const inUse = [...boxes, ...old.querySelectorAll(":focus, :active, #later")];
  const simple = inUse.every((node) => stays(node, old, fresh));
  if (simple) copy(old, fresh);
  return simple;
}
