// Keeping one relay and this phone level with each other, for as long as the table is open.
import { doorOf, KIND } from "./sealing.js";
import { Refused, Socket } from "./socket.js";

const PAGE = 500;
const OVERLAP = 10; // events of each author that are asked for again, to see that the relay still has them
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 10000;
const UNWELCOME_MS = 120000;
const PING_MS = 20000;
const AUDIT_MS = 10000;
const GRACE_MS = 4000; // for an event's own author to bring it here
const UNWELCOME = /^(pow|blocked|restricted|auth-required|payment)/;

const longer = (pause) => Math.min(2 * pause || FIRST_PAUSE_MS, LONGEST_PAUSE_MS);
const spread = (ms) => ms * (1 + Math.random() / 2); // so that a room's phones do not move in step

export class Line {
  constructor(url, bag, report) {
    Object.assign(this, { url, bag, report });
    this.filter = { kinds: [KIND], "#t": [bag.seat.table] };
    this.state = "calling"; // then "reading", "live" or "down"
    this.refusal = "";
    this.held = new Set(); // the ids that the relay has shown on this connection
    this.lacking = new Map(); // by id: when to send it
    this.owed = new Set(); // those that are this phone's own
    this.pause = 0;
    this.notBefore = 0;
    this.audited = -Infinity;
    this.watcher = (event) => {
      if (event) this.lack(event, GRACE_MS);
      this.nudge();
    };
    bag.watchers.add(this.watcher);
    this.run();
  }

  nudge() {
    this.nudged = true;
    this.wake?.();
  }

  rest(ms) {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ms);
      this.wake = () => resolve(clearTimeout(timer));
    });
  }

  redial() {
    this.retry = this.notBefore = 0;
    this.hurry?.();
    this.socket?.close();
    this.redialled = true;
  }

  close() {
    this.closed = true;
    this.redial();
  }

  // Compare everything, and not only what is recent.
  audit() {
    this.doubted = true;
    this.nudge();
  }

  become(state) {
    this.state = state;
    this.report();
  }

  async run() {
    for (this.retry = 0; !this.closed; ) {
      this.redialled = false;
      try {
        await this.serve((this.socket = new Socket(this.url)));
      } catch (error) {
        if (error instanceof Refused) this.refusal = error.message;
      }
      this.socket?.close();
      this.become(this.redialled ? "calling" : "down");
      this.retry = longer(this.retry);
      if (!this.redialled) await new Promise((resolve) => setTimeout((this.hurry = resolve), spread(this.retry)));
    }
  }

  async serve(socket) {
    let failure = null;
    socket.lost.catch((error) => this.nudge((failure = error)));
    await socket.open();
    for (const each of [this.held, this.lacking, this.owed]) each.clear();
    this.become("reading");
    socket.listen({ ...this.filter, limit: 1 }, (event) => this.heard([event]));
    const known = new Map([...this.bag.byAuthor.keys()].map((author) => [author, [...this.bag.eventsOf(author)]]));
    if (!(await this.compareRecent(socket, known))) await this.compareAll(socket);
    this.retry = 0;
    if (!this.notBefore) this.refusal = "";
    this.become("live");
    for (let pinged = performance.now(); !failure; ) {
      this.nudged = false;
      if (this.doubted && performance.now() > this.audited + AUDIT_MS) await this.compareAll(socket);
      const event = performance.now() >= this.notBefore && (await this.next());
      if (event) await this.send(socket, event);
      else if (performance.now() > pinged + PING_MS) {
        await socket.query({ ids: ["0".repeat(64)], limit: 1 });
        pinged = performance.now();
      } else if (!this.nudged) await this.rest(this.lacking.size || this.bag.outbox.size || this.doubted ? FIRST_PAUSE_MS : PING_MS);
    }
    throw failure;
  }

  // Reading.

  has(id) {
    this.held.add(id);
    this.lacking.delete(id);
    this.owed.delete(id);
  }

  lack({ id, pubkey }, grace) {
    if (this.held.has(id)) return;
    const mine = pubkey === this.bag.seat.me;
    this.lacking.set(id, performance.now() + (mine ? 0 : spread(grace)));
    if (mine) this.owed.add(id);
  }

  heard(events) {
    events.forEach(({ id }) => this.has(id));
    return this.bag.take(events);
  }

  // Relays differ on how much a page holds, and on whether `until` includes its own second.
  async page(socket, filter) {
    const authors = new Set();
    let taking;
    for (let until; ; ) {
      const events = await socket.query({ ...this.filter, ...filter, limit: PAGE, ...(until && { until }) });
      await taking; // the last page was opened while this one came
      if (!events.length) return authors;
      taking = this.heard(events);
      events.forEach(({ pubkey }) => authors.add(pubkey));
      const oldest = Math.min(...events.map((event) => event.created_at));
      until = Math.min(oldest + 1, (until || Infinity) - 1);
      if (!(until > (filter.since || 0) + 1)) return taking.then(() => authors);
    }
  }

  async compareAll(socket) {
    this.doubted = false;
    this.held.clear();
    await this.page(socket, {});
    for (const author of this.bag.byAuthor.keys()) this.bag.eventsOf(author).forEach((event) => this.lack(event, FIRST_PAUSE_MS));
    this.audited = this.state === "live" ? performance.now() : -Infinity;
    this.report();
  }

  // Author by author, since each has a clock of her own. False if the relay may have lost something.
  async compareRecent(socket, known) {
    if (!known.size || this.doubted || this.bag.endings.size) return false;
    for (const author of await this.page(socket, { "#t": [doorOf(this.bag.seat.table)] })) {
      if (!known.has(author) && this.bag.byAuthor.has(author)) await this.page(socket, { authors: [author] });
    }
    for (const [author, events] of known) {
      const recent = events.slice(-OVERLAP);
      await this.page(socket, { authors: [author], since: recent[0].created_at - 1 });
      if (!this.held.has(events[0].id) || !this.held.has(recent[0].id)) return false;
      recent.forEach((event) => this.lack(event, FIRST_PAUSE_MS));
    }
    return true;
  }

  // Writing.

  // What has just been done goes before any history that the relay lacks, but after its own bundle.
  async next() {
    const eventOf = (id) => this.bag.pieces.get(id).event;
    const rest = this.bag.draft && [...this.owed].find((id) => eventOf(id).created_at >= this.bag.draft.event.created_at);
    const fresh = rest ? eventOf(rest) : await this.bag.drafted();
    if (fresh) return fresh;
    for (const id of this.owed) return eventOf(id);
    for (const [id, due] of this.lacking) if (due <= performance.now()) return eventOf(id);
    return null;
  }

  async send(socket, event) {
    const refusal = await socket.offer(event);
    // Somebody else's event that this relay will never take must not hold up the rest.
    const hopeless = refusal.startsWith("invalid") && event.pubkey !== this.bag.seat.me;
    if (!refusal || hopeless) {
      this.refusal = "";
      this.pause /= 2;
      this.notBefore = 0;
      await this.heard([event]);
    } else {
      this.refusal = refusal.slice(0, 200);
      this.pause = longer(Math.max(this.pause, FIRST_PAUSE_MS));
      this.notBefore = performance.now() + (UNWELCOME.test(refusal) ? UNWELCOME_MS : spread(this.pause));
    }
    this.report();
  }
}
