// What nobody is waiting for gives way until a tap has been drawn. That goes on in other threads
// after the frame's own task, and a cheap phone has no core to spare for both.
const DRAWING_MS = 40;

export function onceDrawn(step) {
  if (document.hidden) setTimeout(step);
  else requestAnimationFrame(() => setTimeout(step, DRAWING_MS));
}
