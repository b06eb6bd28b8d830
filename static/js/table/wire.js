// Carries a table's letters between phones, through Nostr relays. It never reads one: what they
// mean, and who may send what, is in py/dramatics/chronicle/live_table/.
import { getPublicKey } from "nostr-tools/pure";
import { hexToBytes } from "nostr-tools/utils";
import { Awake } from "./awake.js";
import { Bag } from "./bag.js";
import { Line } from "./line.js";
import { Shelf } from "./shelf.js";
import { pause } from "./time.js";
import { tryRelay } from "./trial.js";

const LEASE_MS = 15000;
const REREAD_MS = 5000;

class Connection {
  constructor(seat, tell, awake, before) {
    Object.assign(this, { seat, awake, lines: [], closed: false, told: "" });
    this.tell = (name, ...details) => this.closed || tell(name, seat.me, ...details);
    const nudge = () => this.lines.forEach((line) => line.nudge());
    this.bag = new Bag(seat, new Shelf(seat.me), () => (nudge(), this.report()), nudge);
    // Until the shelf or a relay has shown what this phone has sent, it cannot number a letter.
    this.knowing = new Promise((resolve) => (this.know = () => resolve((this.known = true))));
    this.opening = this.open(before);
  }

  async open(before) {
    const unopened = await before; // the last connection may still be writing
    const read = await this.bag.unpack();
    if (read) this.know();
    await this.bag.take(unopened || []);
    if (this.closed) return;
    this.lines = this.seat.relays.map((url) => new Line(url, this.bag, () => this.report()));
    this.opened = true;
    this.report(true);
    if (!read) this.reread();
  }

  async reread() {
    do await pause(REREAD_MS);
    while (!this.closed && !(await this.bag.unpack()));
    this.know();
    this.report();
  }

  // While a relay is being read, others' letters are held back, to be folded together.
  report(first = false) {
    if (!this.opened) return;
    const { bag, lines } = this;
    const live = lines.filter((line) => line.state === "live");
    const reading = lines.some((line) => line.state === "reading");
    if (!this.known && live.length && !reading) {
      bag.shelf.spilt().forEach((letter) => bag.enqueue(letter, 0));
      this.know();
    }
    const holding = !first && reading && (bag.fetching || !live.length);
    const letters = this.known ? bag.deliver(!holding) : [];
    const unheld = ({ id, pubkey }) => pubkey === this.seat.me && live.every((line) => line.lacking.has(id));
    const status = {
      known: Boolean(this.known),
      unsent: bag.outbox.size > 0 || Boolean(live[0]?.lacked().some(unheld)),
      newer: [...bag.newer],
      progress: reading && bag.orphans.size ? bag.progress() : null,
      asleep: this.awake.trouble,
      relays: lines.map(({ url, state, refusal }) => [url, state, refusal]),
    };
    const text = JSON.stringify(status);
    const changed = letters.length || text !== this.told;
    this.told = text;
    if (changed) this.tell("post", letters, status);
  }

  async post(...letter) {
    await this.knowing;
    await this.bag.post(...letter);
  }

  async claim(id) {
    await this.opening;
    if (this.closed) return;
    if (await this.bag.shelf.claim(id, LEASE_MS)) this.tell("claimed", id);
    else setTimeout(() => this.claim(id), LEASE_MS);
  }

  // Gives the events that would not open, since the next connection may have their key.
  async close() {
    this.closed = true;
    this.lines.forEach((line) => line.close());
    await this.opening;
    await this.bag.close();
    return [...this.bag.unopened.values()];
  }
}

export class Wire {
  constructor(tell) {
    this.tell = tell;
    this.connection = null;
    this.awake = new Awake(() => this.connection?.report());
    // iOS leaves dead sockets after sleep, and a change of network leaves them anywhere.
    const wake = () => this.connection?.lines.forEach((line) => line.wake());
    addEventListener("online", wake);
    addEventListener("offline", () => this.connection?.lines.forEach((line) => line.hangUp()));
    document.addEventListener("visibilitychange", () => document.hidden || wake());
  }

  identify(secret) {
    this.tell("identified", secret, getPublicKey(hexToBytes(secret)));
  }

  connect(seat) {
    this.closing = this.connection?.close() || this.closing;
    this.connection = seat && new Connection(seat, this.tell, this.awake, this.closing);
    this.awake.want(Boolean(seat?.awake));
  }

  post(kind, id, text, key) {
    return this.connection.post(kind, id, text, key);
  }

  claim(id) {
    return this.connection.claim(id);
  }

  async audit() {
    const { connection } = this;
    await connection.opening;
    connection.lines.forEach((line) => line.audit());
  }

  async pack() {
    const { connection } = this;
    await connection.opening;
    connection.tell("packed", await connection.bag.pack());
  }

  async unpack(events) {
    const { connection } = this;
    await connection.opening;
    connection.bag.take(events);
  }

  async erase(me) {
    await this.closing;
    await Shelf.erase(me);
  }

  async test(url) {
    this.tell("tested", url, await tryRelay(url));
  }
}
