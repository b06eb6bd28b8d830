// Whether a relay would carry a table: it must take an event of the largest size, and give it back.
import { generateSecretKey, getPublicKey } from "nostr-tools/pure";
import { bytesToHex } from "nostr-tools/utils";
import { eventTime, KIND, seal } from "./sealing.js";
import { Refused, Socket } from "./socket.js";

// As [what happened, the relay's own words or the milliseconds that it took].
export async function tryRelay(url) {
  const secret = generateSecretKey();
  const me = getPublicKey(secret);
  const [{ event }] = await seal(" ".repeat(2400), { secret: bytesToHex(secret), me, table: me }, bytesToHex(generateSecretKey()), eventTime());
  const socket = new Socket(url);
  try {
    await socket.open();
    const started = performance.now();
    await socket.offer(event);
    const took = Math.ceil(performance.now() - started);
    let kept = false;
    await socket.subscribe([{ kinds: [KIND], "#t": [me] }], ({ id }) => (kept ||= id === event.id));
    return kept ? ["works", `${took}`] : ["forgot", ""];
  } catch (error) {
    return error instanceof Refused ? ["refused", error.message] : ["silent", ""];
  } finally {
    socket.close();
  }
}
