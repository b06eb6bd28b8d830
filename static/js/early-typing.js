// What is being typed when Python arrives stays as it is, and means what its label said.
import { send, touched, withUnit } from "./controls.js";

const unitBeside = (box) => box.closest(".measure")?.lastChild.textContent ?? "";

// Call it before the first paint, and what it gives after.
export function holdTyping() {
  const box = document.activeElement;
  if (!box?.name || !box.matches("[type=text], [type=search], textarea")) return () => {};
  const { name, value, selectionStart, selectionEnd } = box;
  const [typed, unit] = [touched.has(box), unitBeside(box)];
  return () => {
    const [now] = document.getElementsByName(name);
    if (!now) return;
    now.focus({ preventScroll: true });
    if (!typed) return selectionStart !== selectionEnd && now.select();
    const meant = unitBeside(now) === unit ? value : withUnit(value, unit);
    // Python is listening by the time that this runs.
    if (now.value !== meant) queueMicrotask(() => now.isConnected && send("change", { name, value: meant, typing: true }));
    now.value = meant;
    now.setSelectionRange(selectionStart, selectionEnd);
    touched.add(now);
  };
}
