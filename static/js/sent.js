// The answer as the link's sender saw it, until the engine has its own. views/sent.py writes it.
// It is a stranger's text: it is only ever shown as text, under a label that it cannot cover.
import { address, currentUrl, fragmentOf, inputsOf } from "./address.js";

const LONGEST_FRAGMENT = 1200;
const LABEL = "What the sender saw. Not yet checked.";

export function fragment() {
  const text = fragmentOf(currentUrl());
  return text.length <= LONGEST_FRAGMENT ? text : "";
}

const paragraph = (className, textContent) => Object.assign(document.createElement("p"), { className, textContent });

// The faces are set apart from the difficulty before them, and wrap together.
function throwLine(line) {
  const at = line.lastIndexOf(": ") + 1;
  const thrown = paragraph("sent-dice", line.slice(0, at) + " ");
  thrown.append(Object.assign(document.createElement("span"), { textContent: line.slice(at).trim() }));
  return thrown;
}

function sentBox(texts) {
  const words = Object.assign(document.createElement("div"), { tabIndex: 0 });
  words.setAttribute("role", "group");
  words.setAttribute("aria-label", LABEL);
  // The answer of a scene that is over is its result.
  const [outcome] = (texts.get("result") || "").split("\n");
  for (const part of outcome.endsWith(texts.get("answer")) ? ["result", "dice"] : ["result", "dice", "answer"]) {
    for (const line of (texts.get(part) || "").split("\n")) {
      if (line.trim()) words.append(part === "dice" ? throwLine(line) : paragraph(`sent-${part}`, line));
    }
  }
  const sent = document.createElement("div");
  sent.dataset.sent = "";
  sent.append(paragraph("unchecked", LABEL), words);
  return sent;
}

// Called before the page is parsed. Says whether there is anything to show.
export function showSent(parsed) {
  const texts = new URLSearchParams(fragment());
  const [, feat] = address().split(/[?#]/)[0].split("/");
  // A table's own system has no page but its editor's.
  const own = feat === "custom" && inputsOf(currentUrl()).has("system");
  if (!feat || !texts.get("answer")) return false;

  // A slow phone paints long before it has parsed as far as the dock, so until then this floats.
  const sent = sentBox(texts);
  const parsing = new MutationObserver(() => {
    const place = document.getElementById("answer") || document.body;
    if (place && sent.parentNode !== place) place.prepend(sent);
  });
  parsing.observe(document, { childList: true, subtree: true });
  parsed.then(() => {
    parsing.disconnect();
    const place = document.getElementById(own ? "main" : "answer");
    if (place) place.prepend(sent);
    else sent.remove();
  });
  // Otherwise a link with no inputs would show the page's own answer as well.
  document.documentElement.classList.add("stale");
  document.addEventListener("dramatics:inputs", dropSent, { once: true });
  return true;
}

export function dropSent() {
  document.querySelector("[data-sent]")?.remove();
}
