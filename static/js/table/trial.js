// Whether a relay would carry a table: it must take an event of the largest size, and give it back.
import { generateSecretKey, getPublicKey } from "nostr-tools/pure";
import { bytesToHex } from "nostr-tools/utils";
import { KIND, seal } from "./sealing.js";
import { Refused, Socket } from "./socket.js";

const DAY_S = 24 * 60 * 60;

// As [what happened, the relay's own words or the milliseconds that it took].
export async function tryRelay(url) {
  const secret = generateSecretKey();
  const me = getPublicKey(secret);
  const time = Math.floor(Date.now() / 1000) - DAY_S;
  const [{ event }] = await seal(" ".repeat(2400), { secret: bytesToHex(secret), me, table: me }, bytesToHex(generateSecretKey()), time);
  let socket;
  try {
    await (socket = new Socket(url)).open();
    const started = performance.now();
    const refusal = await socket.offer(event);
    if (refusal) return ["refused", refusal.slice(0, 200)];
    const took = Math.ceil(performance.now() - started);
    const kept = await socket.query({ kinds: [KIND], "#t": [me] });
    return kept.some(({ id }) => id === event.id) ? ["works", `${took}`] : ["forgot", ""];
  } catch (error) {
    return error instanceof Refused ? ["refused", error.message.slice(0, 200)] : ["silent", ""];
  } finally {
    socket?.close();
  }
}
