// The second tap of a double tap must not land on whatever has just taken the first one's place.
const DOUBLE_TAP_MS = 400;
const FINGER_PX = 40;

let last = null; // where the finger is, while its tap is being handled
let until = 0;
let timer = 0;

export const settling = () => performance.now() < until;
export const settle = () => (until = performance.now() + DOUBLE_TAP_MS);

export function noteTap({ clientX: x, clientY: y, detail }) {
  last = detail ? { x, y } : null; // a key makes no double tap
  setTimeout(() => (last = null));
}

// Nothing takes a tap for a moment: anywhere, or only where the finger was.
export function shield({ everywhere }) {
  const [cover, dialog] = ["shield", "dialog"].map((id) => document.getElementById(id));
  const around = ({ x, y }) => [y, innerWidth - x, innerHeight - y, x].map((edge) => `${edge - FINGER_PX}px`).join(" ");
  cover.style.inset = everywhere ? 0 : around(last);
  if (everywhere) settle();
  cover.hidden = false;
  dialog.classList.add("shielded"); // which lies above any cover
  const lift = () => {
    cover.hidden = true;
    dialog.classList.remove("shielded");
  };
  clearTimeout(timer);
  // From when the new screen is drawn, which on a slow phone is a while yet.
  requestAnimationFrame(() => setTimeout(() => {
    clearTimeout(timer);
    timer = setTimeout(lift, DOUBLE_TAP_MS);
  }));
}

// For every change of screen, and every dialog that opens or closes.
export function guardNewScreen() {
  if (last && !settling()) shield({ everywhere: false });
}
