// The zips travel gzipped, under another name. See site/runtime.py.
export const PACKED = ".pack";

export async function unpack(response) {
  const stream = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(await new Response(stream).arrayBuffer());
}
