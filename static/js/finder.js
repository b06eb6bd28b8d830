// Inlined in 404.html, which a host serves at any depth: find the site's root, then start the app.
/* global SCRIPT, STYLE */
async function findRoot() {
  const folders = location.pathname.split("/").slice(0, -1).slice(0, 8);
  for (let depth = 1; depth <= folders.length; depth++) {
    const root = `${location.origin}${folders.slice(0, depth).join("/")}/`;
    const response = await fetch(root + STYLE).catch(() => null);
    if (response && response.ok) return root;
  }
}

const add = (tag, properties) => document.head.append(Object.assign(document.createElement(tag), properties));

findRoot().then((root) => {
  if (!root) return;
  add("base", { href: root });
  add("link", { rel: "stylesheet", href: STYLE });
  add("link", { rel: "icon", href: "icons/icon.svg" });
  add("script", { src: SCRIPT });
});
