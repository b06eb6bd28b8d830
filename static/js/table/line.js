// Keeping one relay and this phone level with each other, for as long as the table is open.
// Reading and writing go on side by side, and neither waits for the other.
import { Reader } from "./reader.js";
import { Refused, Socket } from "./socket.js";
import { Backoff, Bell, spread, TICK_MS } from "./time.js";

const PING_MS = 30000;
const AUDIT_MS = 10000;
const GRACE_MS = 4000; // for an event's own author to bring it here
const STEADY_MS = 10000; // a connection that lasts this long was a good one
const FIRST_ANSWER_MS = 1000;
const REFUSALS_A_SOCKET = 4;

export class Line {
  constructor(url, bag, report) {
    Object.assign(this, { url, bag, report });
    this.state = "calling"; // then "reading", "live" or "down". Only "live" has all that the relay holds
    this.refusals = { reading: "", writing: "" };
    this.held = new Set(); // the ids that the relay has shown or taken since it was last compared
    this.sent = new Set();
    this.lacking = new Map(); // by id: when to send it
    this.bells = { dial: new Bell(), read: new Bell(), write: new Bell() };
    // History that a relay will never take must not hold up what has just been done.
    this.backoffs = { dial: new Backoff(10), read: new Backoff(), fresh: new Backoff(), history: new Backoff() };
    this.reader = new Reader(bag, (event) => this.has(event.id));
    this.audited = -Infinity;
    bag.watchers.add((event) => (this.compared || bag.isFresh(event)) && this.lack(event, GRACE_MS));
    this.run();
  }

  get refusal() {
    return this.refusals.reading || this.refusals.writing;
  }

  become(state) {
    this.state = state;
    this.report();
  }

  nudge() {
    this.bells.read.ring();
    this.bells.write.ring();
  }

  // After sleep or a change of network. The socket is kept if it answers.
  wake() {
    if (this.state === "live") this.become("reading");
    else if (this.state === "down" && !this.refusals.reading) this.become("calling");
    this.level = false;
    this.woken = !this.refusals.reading;
    if (this.woken && this.socket.failure) this.bells.dial.ring();
    else this.socket.doubt();
    this.nudge();
  }

  hangUp() {
    this.socket.close();
  }

  close() {
    this.closed = true;
    this.hangUp();
    this.bells.dial.ring();
  }

  // Compare everything, and not only each author's first and last events.
  audit() {
    this.doubted = true;
    this.nudge();
  }

  async run() {
    const { dial } = this.backoffs;
    while (!this.closed) {
      const socket = new Socket(this.url, {
        onnotice: (notice, ofEvent) => this.refused(ofEvent ? "writing" : "reading", notice),
        onclose: () => this.nudge(),
      });
      const dialled = performance.now();
      Object.assign(this, { socket, level: false, woken: false, compared: false });
      try {
        await socket.open();
        this.reader.use(socket);
        // One that opens and never answers would otherwise keep the table waiting at every try.
        if (this.state === "calling" && !this.mute) this.become("reading");
        this.mute = true;
        this.openedAt = performance.now();
        await Promise.allSettled([this.read(), this.write()].map((loop) => loop.finally(() => socket.close())));
      } catch (_) {
        socket.close();
      }
      if (socket.failure instanceof Refused) this.refused("reading", socket.failure);
      if (this.compared && performance.now() > dialled + STEADY_MS) dial.reset();
      const again = this.woken || (this.state === "live" && !dial.failures);
      this.become(again ? "calling" : "down");
      if (this.woken) continue;
      dial.fail();
      await this.bells.dial.wait(Math.max(dial.left, this.backoffs.read.left));
    }
  }

  refused(side, { message }) {
    this.refusals[side] = message;
    this.become(side === "reading" ? "down" : this.state);
  }

  // Reading.

  async read() {
    const { socket } = this;
    const backoff = this.backoffs.read;
    while (!socket.failure) {
      try {
        await (backoff.left ? this.bells.read.wait(backoff.left) : this.readMore());
        if (this.level && this.state !== "live") {
          this.refusals.reading = "";
          this.become("live");
        }
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        if (/filter/i.test(error.message)) this.reader.mostFilters = Math.ceil(this.reader.mostFilters / 2);
        this.level = this.woken = false;
        this.refused("reading", error);
        backoff.fail();
        // Subscriptions whose closing was refused too may be what it minds by now.
        if (backoff.failures % REFUSALS_A_SOCKET === 0) return;
      }
    }
  }

  async readMore() {
    const { reader } = this;
    const now = performance.now();
    if (!this.level) await this.catchUp();
    else if (reader.knocked) this.level = false; // a phone has joined
    // To see what other phones send again, and not send it too.
    else if (reader.followed && (reader.missesSome || this.hasHistory)) await reader.followAnyone();
    else if (this.doubted && now > this.audited + AUDIT_MS) await this.compareAll();
    else if (now > this.lastHeard + PING_MS) await reader.ping().then(() => (this.lastHeard = performance.now()));
    else await this.bells.read.wait(this.doubted ? AUDIT_MS : this.lastHeard + PING_MS - now);
  }

  async catchUp() {
    this.level = true; // unless it is woken meanwhile
    this.compared = false;
    this.held.clear();
    this.sent.clear();
    const newest = await this.reader.catchUp(this.sent, (more) => {
      this.mute = this.woken = false;
      this.bells.write.ring();
      this.refusals.reading = "";
      if (more) this.become("reading");
    });
    this.compared = true;
    this.lastHeard = performance.now();
    this.backoffs.read.ease();
    for (const { event } of this.bag.pieces.values()) {
      if (event.created_at > (newest.get(event.pubkey) || 0)) this.lack(event, 2 * TICK_MS);
    }
    if (this.reader.pruned && this.audited < 0) this.doubted = true;
    this.nudge();
    this.report();
  }

  async compareAll() {
    this.held.clear();
    await this.reader.readAll();
    this.doubted = false;
    this.audited = performance.now();
    this.bag.pieces.forEach(({ event }) => this.lack(event, 2 * TICK_MS));
    this.nudge();
    this.report();
  }

  has(id) {
    this.lastHeard = performance.now();
    this.held.add(id);
    this.lacking.delete(id);
  }

  lack({ id, pubkey }, grace) {
    if (!this.held.has(id)) this.lacking.set(id, performance.now() + (pubkey === this.bag.seat.me ? 0 : spread(grace)));
  }

  // Writing.

  lacked() {
    return [...this.lacking.keys()].map((id) => this.bag.pieces.get(id).event);
  }

  get hasHistory() {
    return [...this.lacking].some(([id, due]) => due <= performance.now() && !this.bag.isFresh(this.bag.pieces.get(id).event));
  }

  // Whoever was removed while this phone was away could read what it sends under the old key. So a new
  // socket gives its first answer a moment, and a sign of a new key must have reached Python.
  get wary() {
    if (this.mute) return performance.now() < this.openedAt + FIRST_ANSWER_MS;
    return this.reader.keyInDoubt && (this.state !== "live" || this.bag.undelivered.length > 0);
  }

  async write() {
    const { socket, bag } = this;
    const { fresh, history } = this.backoffs;
    fresh.until = history.until = 0;
    while (!socket.failure) {
      // What has just been done goes before any history that the relay lacks, but after its own bundle.
      const free = !fresh.left && !this.wary;
      const event = free && (this.lacked().find((event) => bag.isFresh(event)) || (await bag.drafted()));
      const old = free && !event && !history.left && this.oldestDue();
      if (old) this.bells.read.ring();
      if (event || old) await this.send(event || old, event ? fresh : history);
      else if (this.lacking.size || bag.outbox.size) await this.bells.write.wait(TICK_MS);
      else if (this.refusals.writing) this.refused("writing", { message: "" }); // another phone has sent it
      else await this.bells.write.wait(PING_MS);
    }
  }

  oldestDue() {
    const due = this.lacked().filter(({ id }) => this.lacking.get(id) <= performance.now());
    return due.find(({ pubkey }) => pubkey === this.bag.seat.me) || due[0];
  }

  async send(event, backoff) {
    this.sent.add(event.id);
    try {
      await this.socket.offer(event);
    } catch (error) {
      if (!(error instanceof Refused) || this.socket.failure) throw error;
      backoff.fail();
      // To the back of the queue, in case it is this one that the relay minds.
      if (this.lacking.delete(event.id)) this.lacking.set(event.id, performance.now() + 2 * backoff.left);
      return this.refused("writing", error);
    }
    backoff.ease();
    this.refusals.writing = "";
    this.has(event.id);
    await this.bag.take([event]);
    this.report();
  }
}
