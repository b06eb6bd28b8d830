// The clipboard, the phone's share sheet and the QR code.
import { renderSVG } from "uqr";

document.documentElement.classList.toggle("can-share", "share" in navigator);

async function copy(button) {
  const label = (button.dataset.label = button.dataset.label || button.textContent);
  try {
    await navigator.clipboard.writeText(button.dataset.copy);
    button.textContent = "Copied";
  } catch (_) {
    button.textContent = "Select the text to copy it"; // no clipboard over plain http
  }
  setTimeout(() => (button.textContent = label), 2000);
}

document.addEventListener("click", ({ target }) => {
  const { copy: text, share: url, title } = target.dataset || {};
  if (text) copy(target);
  if (url) navigator.share({ title, url }).catch(() => {}); // closing the sheet rejects
});

customElements.define(
  "qr-code",
  class extends HTMLElement {
    connectedCallback() {
      this.innerHTML = renderSVG(this.getAttribute("text"), { border: 3 });
    }
  },
);
