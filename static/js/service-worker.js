/* global PRECACHE */
import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { addPlugins, createHandlerBoundToURL, matchPrecache, precacheAndRoute } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";

// The name also gets this site's scope, so other sites on the origin are left alone.
setCacheNameDetails({ prefix: "dramatics" });
// A wrong copy in the HTTP cache fails its integrity check, and would go on failing every install.
addPlugins([{ fetchDidFail: ({ request }) => fetch(request.url, { cache: "reload" }).then((got) => got.blob()).catch(() => {}) }]);

// A browser keeps compiled WebAssembly beside the copy that it came from, which on a first visit is
// the HTTP cache's. So that copy is preferred for as long as it lasts. The host is not asked. It was
// checked on its way into the offline copy, and checking it again would stop it from streaming.
const wasm = new URL(PRECACHE.find(({ url }) => url.endsWith(".wasm")).url, location).href;
registerRoute(
  ({ request }) => request.url === wasm && request.cache === "default",
  async (asked) => {
    const kept = await fetch(wasm, { cache: "only-if-cached", mode: "same-origin" }).catch(() => null);
    return kept?.headers.get("content-type") === "application/wasm" ? kept : createHandlerBoundToURL(wasm)(asked);
  },
);

precacheAndRoute(PRECACHE, { ignoreURLParametersMatching: [/./] });

// Offline, the not-found page starts the app, which forgives a missing slash or another case.
registerRoute(new NavigationRoute(({ request }) => fetch(request).catch(() => matchPrecache("404.html"))));

clientsClaim();
self.addEventListener("message", ({ data }) => data === "take over" && self.skipWaiting());
