// The zips and the packs of bytecode travel gzipped, under another name. See site/runtime.py.
export const PACKED = ".pack";

export function unpackBytes(response) {
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

export const unpack = async (response) => new Response(await unpackBytes(response));

// Of a snapshot's 20 MB. The browser's own digest is quicker than any checksum in JavaScript.
export const checksumOf = async (bytes) => new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join();
