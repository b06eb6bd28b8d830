// pypdf, which is fetched when a PDF is first chosen and then kept for use offline.
import { assetAt, site } from "./address.js";
import { PACKED, unpack } from "./packed.js";

const SHELF = `dramatics-pdf-${site}`;
const ADDRESS = assetAt(`pdf/pdf.zip${PACKED}`);

// Unpacking checks gzip's checksum, so only a whole copy gets through.
const opened = async (response) => (await unpack(response.clone())).arrayBuffer();

async function keep(response) {
  await caches.delete(SHELF); // an earlier release's
  await (await caches.open(SHELF)).put(ADDRESS, response);
}

async function fetchZip() {
  try {
    return await opened(await caches.match(ADDRESS, { cacheName: SHELF }));
  } catch (_) {
    // Not kept, kept badly, or storage is blocked.
  }
  const response = await fetch(ADDRESS, { cache: "no-store" }).catch(() => null);
  if (!response) return "unreachable";
  if (response.status === 404) return "missing";
  const zip = await opened(response).catch(() => null);
  if (!zip) return "damaged";
  await keep(response).catch(() => {});
  return zip;
}

// { zip, aes }, or else "unreachable", "missing" or "damaged".
export async function fetchPdfReader() {
  const zip = await fetchZip();
  if (typeof zip === "string") return zip;
  return import(assetAt("engine/aes.mjs")).then((aes) => ({ zip, aes }), () => "unreachable");
}
