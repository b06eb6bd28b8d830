// From a bundle of letters to Nostr events, and back. docs/protocols.md gives the format.
import { decrypt, encrypt } from "nostr-tools/nip44";
import { finalizeEvent, getEventHash, validateEvent, verifyEvent } from "nostr-tools/pure";
import { hexToBytes } from "nostr-tools/utils";

export const KIND = 4739;
export const FORMAT = 1;
const LARGEST_CONTENT = 4096;
const PIECE = 2400; // with its heading, the most that NIP-44 fits into that
const MOST_PIECES = 100;
const LARGEST_BUNDLE = 256 * 1024;
const BACKDATED_S = 24 * 60 * 60;

// Relays refuse a time that is ahead of theirs, so events are dated behind even a clock that is fast.
export const eventTime = () => Math.floor(Date.now() / 1000) - BACKDATED_S;

// An author's first event also has this tag, by which newcomers are found whatever their clocks say.
export const doorOf = (table) => `${table}-new`;

async function through(stream, bytes) {
  const reader = new Blob([bytes]).stream().pipeThrough(stream).getReader();
  const chunks = [];
  for (let size = 0; size <= LARGEST_BUNDLE; size += chunks.at(-1).length) {
    const { done, value } = await reader.read();
    if (done) return new Uint8Array(await new Blob(chunks).arrayBuffer());
    chunks.push(value);
  }
  reader.cancel();
  throw new Error("too large");
}

async function packed(text) {
  const bytes = await through(new CompressionStream("deflate"), text);
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

async function unpacked(text) {
  const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  return new TextDecoder().decode(await through(new DecompressionStream("deflate"), bytes));
}

// Each piece is an event, with what it says. `after` is the author's last event, if there is one.
export async function seal(text, { secret, me, table }, key, time, after) {
  const form = text.length > PIECE ? "deflate" : "text";
  const whole = form === "text" ? text : await packed(text);
  const count = Math.ceil(whole.length / PIECE);
  const pieces = [];
  for (let at = 0; at < count; at++) {
    const previous = at ? pieces[at - 1].event.id : after;
    const heading = [FORMAT, me.slice(0, 16), previous || "-", form, at, count].join(" ");
    const said = `${heading}\n${whole.slice(at * PIECE, (at + 1) * PIECE)}`;
    const tags = [["t", table], ...(previous ? [] : [["t", doorOf(table)]])];
    const content = encrypt(said, hexToBytes(key));
    pieces.push({ said, event: finalizeEvent({ kind: KIND, created_at: time + at, tags, content }, hexToBytes(secret)) });
  }
  return pieces;
}

export function headingOf(said) {
  const end = said.indexOf("\n");
  const [format, author, previous, form, at, count] = said.slice(0, end).split(" ");
  return { format: Number(format), author, previous, form, at: Number(at), count: Number(count), body: said.slice(end + 1) };
}

function decrypted(content, keys) {
  for (const key of keys) {
    try {
      return decrypt(content, hexToBytes(key));
    } catch (_) {
      // Another of the table's keys may open it.
    }
  }
  return "";
}

// The piece, if the event is this table's and its author's. An event's id is its hash, so one that a
// signed event of the same author names (it is `vouched` for) is signed for too. That is five times quicker.
export function opened(event, { table, keys }, vouched) {
  if (!validateEvent(event) || event.kind !== KIND || event.content.length > LARGEST_CONTENT) return null;
  if (event.tags.length > 2 || !event.tags.some(([name, value]) => name === "t" && value === table)) return null;
  const said = decrypted(event.content, keys);
  if (!said || !(vouched ? getEventHash(event) === event.id : verifyEvent(event))) return null;
  const { format, author, at, count } = headingOf(said);
  // The author is named inside, so that a relay cannot pass a copy off as somebody else's.
  const sound = author === event.pubkey.slice(0, 16) && at >= 0 && at < count && count <= MOST_PIECES;
  const { id, pubkey, created_at, kind, tags, content, sig } = event;
  return sound || format > FORMAT ? { said, event: { id, pubkey, created_at, kind, tags, content, sig } } : null;
}

// Given a bundle's last piece: its text, or null while some of it is missing.
export async function joined(last, pieces) {
  const { form, count } = headingOf(last.said);
  let whole = "";
  for (let piece = last, left = count; left > 0; left--) {
    if (piece?.event.pubkey !== last.event.pubkey) return null;
    const { previous, body } = headingOf(piece.said);
    whole = body + whole;
    piece = pieces.get(previous);
  }
  return form === "text" ? whole : unpacked(whole).catch(() => "");
}
