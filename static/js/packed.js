// The zips and the packs of bytecode travel gzipped, under another name. See site/runtime.py.
export const PACKED = ".pack";

export function unpackBytes(response) {
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

export const unpack = async (response) => new Response(await unpackBytes(response));
