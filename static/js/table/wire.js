// Carries a table's letters between phones, through Nostr relays. It never reads one: what they
// mean, and who may send what, is in py/dramatics/chronicle/live_table/.
import { getPublicKey } from "nostr-tools/pure";
import { hexToBytes } from "nostr-tools/utils";
import { Bag } from "./bag.js";
import { Line } from "./line.js";
import { Shelf } from "./shelf.js";
import { tryRelay } from "./trial.js";

const LEASE_MS = 15000;

class Connection {
  constructor(seat, tell, before) {
    this.seat = seat;
    this.lines = [];
    this.closed = false;
    this.told = "";
    this.tell = (name, ...details) => this.closed || tell(name, seat.me, ...details);
    this.opening = this.open(before);
    this.opening.catch(() => this.tell("unstored"));
  }

  async open(before) {
    await before; // the last connection may still be writing
    this.bag = new Bag(this.seat, await Shelf.open(this.seat.me), () => this.changed());
    await this.bag.unpack();
    if (this.closed) return;
    this.lines = this.seat.relays.map((url) => new Line(url, this.bag, () => this.report()));
    this.opened = true;
    this.report(true);
  }

  changed() {
    this.lines.forEach((line) => line.nudge());
    this.report();
  }

  // While every relay is still being read, letters are held back, to be folded together.
  report(first = false) {
    if (!this.opened) return;
    const live = this.lines.filter((line) => line.state === "live");
    const reading = !live.length && this.lines.some((line) => line.state === "reading");
    const letters = reading && !this.bag.posted ? [] : this.bag.deliver();
    const unheld = (id) => live.every((line) => line.lacking.has(id));
    const unsent = this.bag.outbox.size > 0 || (live.length > 0 && [...live[0].owed].some(unheld));
    const status = { unsent, newer: this.bag.newer, relays: this.lines.map(({ url, state, refusal }) => [url, state, refusal]) };
    const text = JSON.stringify(status);
    if (first || letters.length || text !== this.told) this.tell("post", letters, status);
    this.told = text;
  }

  async post(...letter) {
    await this.opening;
    await this.bag.post(...letter).catch(() => this.tell("unstored"));
  }

  async claim(id) {
    await this.opening;
    if (this.closed) return;
    if (await this.bag.shelf.claim(id, LEASE_MS)) this.tell("claimed", id);
    else setTimeout(() => this.claim(id), LEASE_MS);
  }

  async close() {
    this.closed = true;
    this.lines.forEach((line) => line.close());
    await this.opening.then(() => this.bag.close(), () => {});
  }
}

export class Wire {
  constructor(tell) {
    this.tell = tell;
    this.connection = null;
    // iOS leaves dead sockets after sleep, and a change of network leaves them anywhere.
    const redial = () => this.connection?.lines.forEach((line) => line.redial());
    addEventListener("online", redial);
    addEventListener("offline", redial);
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) return;
      redial();
      this.stayAwake();
    });
  }

  async stayAwake() {
    const { lock } = this;
    this.lock = this.connection?.seat.awake && navigator.wakeLock?.request("screen").catch(() => null);
    if (await lock) (await lock).release();
  }

  identify(secret) {
    this.tell("identified", secret, getPublicKey(hexToBytes(secret)));
  }

  connect(seat) {
    this.closing = this.connection?.close() || this.closing;
    this.connection = seat && new Connection(seat, this.tell, this.closing);
    this.stayAwake();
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
