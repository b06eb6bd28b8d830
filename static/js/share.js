// The clipboard, the phone's share sheet and the QR code.
import { assetAt } from "./address.js";

document.documentElement.classList.toggle("can-share", "share" in navigator);

async function copy(button, text, done) {
  const label = (button.dataset.label = button.dataset.label || button.textContent);
  try {
    await navigator.clipboard.writeText(text);
    button.textContent = done;
  } catch (_) {
    button.textContent = "Select the text to copy it"; // no clipboard over plain http
  }
  setTimeout(() => (button.textContent = label), 2000);
}

async function send(button) {
  const { share: url, title } = button.dataset;
  try {
    await navigator.share("text" in button.dataset ? { title, text: url } : { title, url });
  } catch ({ name }) {
    // These two mean that the user closed the sheet, or that it is still open.
    if (name !== "AbortError" && name !== "InvalidStateError") copy(button, url, "text" in button.dataset ? "Copied instead" : "Link copied instead");
  }
}

// In a dialog, because an iPhone gives the real full screen only to video.
function enlarge(code) {
  const screen = Object.assign(document.createElement("dialog"), { className: "qr-screen" });
  const button = Object.assign(document.createElement("button"), { type: "button" });
  const close = () => screen.close();
  button.append(code.cloneNode(), "Tap to close");
  button.addEventListener("click", close);
  addEventListener("popstate", close, { once: true });
  screen.setAttribute("aria-label", "QR code");
  screen.addEventListener("close", () => screen.remove());
  screen.append(button);
  document.body.append(screen);
  screen.showModal();
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  if (button.dataset.copy) copy(button, button.dataset.copy, "Copied");
  if (button.dataset.share) send(button);
  if ("enlarge" in button.dataset) enlarge(button.querySelector("qr-code"));
});

customElements.define(
  "qr-code",
  class extends HTMLElement {
    connectedCallback() {
      import(assetAt("engine/qr.mjs")).then(
        ({ draw }) => (this.innerHTML = draw(this.getAttribute("text"))),
        () => (this.textContent = "The QR code could not be downloaded. Reload the page to try again."),
      );
    }
  },
);
