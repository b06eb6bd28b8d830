// The table's transport in a page with no Python, for bare.py.
import { getPublicKey } from "nostr-tools/pure";
import { hexToBytes } from "nostr-tools/utils";
import { seal } from "../static/js/table/sealing.js";
import { Wire } from "../static/js/table/wire.js";

window.told = { letters: [], statuses: [], claimed: [] };
window.wire = new Wire((name, _, ...details) => {
  if (name === "claimed") window.told.claimed.push(details[0]);
  if (name !== "post") return;
  window.told.letters.push(...details[0].map((line) => line.split(" ", 4)));
  details[0].forEach((line) => window.onLetter?.(line.split(" ")[3]));
  window.told.statuses.push({ ...details[1], letters: window.told.letters.length });
});

const withKey = (seat) => ({ ...seat, me: getPublicKey(hexToBytes(seat.secret)) });
window.sit = (seat) => window.wire.connect(withKey(seat));

// One event for each of [seat, letter, time].
window.sealAll = async (letters) => {
  const [events, last, seats] = [[], {}, {}];
  for (const [seat, letter, time] of letters) {
    const { secret, keys } = seat;
    const [{ event }] = await seal(letter, (seats[secret] ??= withKey(seat)), keys[0], time, last[secret]);
    last[secret] = event.id;
    events.push(event);
  }
  return events;
};
