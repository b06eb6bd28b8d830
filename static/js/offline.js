// The offline copy, and moving to a new release only when the user says so.
import { site } from "./address.js";
import { reload } from "./controls.js";

export async function workOffline() {
  let registration;
  try {
    registration = await navigator.serviceWorker.register(`${site}sw.js`);
  } catch (_) {
    return; // plain http, or storage blocked: the app still works online
  }
  if (!registration) return;
  const notice = document.getElementById("update");
  const workers = navigator.serviceWorker;
  const offer = () => (notice.hidden = !(registration.waiting && registration.active));
  const watch = (worker) => worker && worker.addEventListener("statechange", () => notice.hidden && offer());
  offer();
  watch(registration.installing);
  registration.addEventListener("updatefound", () => watch(registration.installing));

  notice.querySelector("[data-update]").addEventListener("click", () => {
    const { waiting } = registration;
    if (!waiting) return reload(); // another tab has already switched
    waiting.addEventListener("statechange", () => waiting.state === "activated" && reload());
    waiting.postMessage("take over");
  });
  // A tab may stay open all night.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && workers.controller) registration.update().catch(() => {});
  });
}
