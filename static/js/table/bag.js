// All that this phone has of a table: everyone's events, and its own letters that no relay has taken.
import { eventTime, FORMAT, headingOf, joined, opened, seal } from "./sealing.js";

const BUNDLE = 64 * 1024; // characters, unless one letter is longer
const DRAFT_MS = 30000;
const OTHER_TAB_MS = 4000;
const MOST_UNOPENED = 5000;

const lineOf = ({ number, kind, id, text }) => `${number} ${kind} ${id} ${text}`;

export class Bag {
  constructor(seat, shelf, changed, posted) {
    Object.assign(this, { seat, shelf, changed, posted });
    this.pieces = new Map(); // by event id
    this.byAuthor = new Map(); // their events
    this.vouched = new Set();
    this.orphans = new Map(); // events, by the id of the missing one that each follows
    this.unopened = new Map(); // by id: events that a key which is still to come may open
    this.numbers = new Map(); // by author: the highest among her letters
    this.letterCount = 0;
    this.endings = new Set(); // the last pieces of bundles that are not yet whole
    this.outbox = new Map(); // by number
    this.sealed = new Set(); // the numbers of this phone's letters that are in events
    this.undelivered = [];
    this.watchers = new Set(); // told of each new event
    this.drafts = new Map(); // by their first event's id
    this.newer = new Set(); // the authors of events in a later format
    this.turn = null; // whether the relay whose turn it is still brings news
    this.lastNews = 0;
    this.work = this.posting = Promise.resolve();
    this.tabs = new BroadcastChannel(`dramatics-table-${seat.me}`);
    this.tabs.onmessage = ({ data }) => this.enqueue(data, OTHER_TAB_MS);
  }

  // Whether the shelf could be read.
  async unpack() {
    try {
      const pieces = await this.shelf.events();
      await this.inTurn(() => {
        pieces.filter(({ event }) => !this.pieces.has(event.id)).forEach((piece) => this.note(piece));
        return this.join();
      });
      let from = 1;
      while (this.sealed.has(from)) from++;
      (await this.shelf.letters(from)).forEach((letter) => this.enqueue(letter, 0));
      return true;
    } catch (_) {
      return false;
    }
  }

  async close() {
    await this.posting;
    await this.work;
    await this.keeping;
    this.tabs.close();
    this.shelf.close();
  }

  inTurn(step) {
    const done = this.work.then(step);
    this.work = done.catch(() => {});
    return done;
  }

  // Taking in.

  note(piece) {
    const { event } = piece;
    const { format, previous, at, count } = headingOf(piece.said);
    this.pieces.set(event.id, piece);
    if (!this.byAuthor.has(event.pubkey)) this.byAuthor.set(event.pubkey, []);
    this.byAuthor.get(event.pubkey).push(event);
    this.vouched.add(event.pubkey + previous);
    if (format === FORMAT && previous !== "-" && !this.pieces.has(previous)) this.orphans.set(previous, event);
    this.orphans.delete(event.id);
    if (format > FORMAT) this.newer.add(event.pubkey);
    else if (at === count - 1) this.endings.add(piece);
  }

  async join() {
    const texts = await Promise.all([...this.endings].map(async (last) => [last, await joined(last, this.pieces)]));
    for (const [last, text] of texts.filter(([, whole]) => whole !== null)) {
      this.endings.delete(last);
      for (const line of text.split("\n")) {
        const number = parseInt(line, 10);
        const mine = last.event.pubkey === this.seat.me;
        if (mine) this.sealed.add(number);
        if (!(mine && this.outbox.delete(number))) this.sort(last.event.pubkey, line);
      }
    }
  }

  sort(author, line) {
    this.undelivered.push(`${author} ${line}`);
    this.letterCount++;
    this.numbers.set(author, Math.max(parseInt(line, 10) || 0, this.numbers.get(author) || 0));
  }

  async keep(pieces) {
    if (!pieces.length) return;
    this.lastNews = performance.now();
    this.keeping = this.shelf.keep(pieces.map((piece, at) => ({ ...piece, seen: Date.now() + at / pieces.length })));
    await this.join();
    for (const watcher of this.watchers) pieces.forEach(({ event }) => watcher(event));
    this.changed();
  }

  // From a relay, in any order. Whatever is not this table's is dropped.
  take(events) {
    return this.inTurn(() => {
      const pieces = [];
      for (const event of [...events].sort((one, other) => other?.created_at - one?.created_at)) {
        if (!event || this.pieces.has(event.id)) continue;
        const found = this.drafts.get(event.id) || [opened(event, this.seat, this.vouched.has(event.pubkey + event.id))];
        if (!found[0] && this.unopened.size < MOST_UNOPENED) this.unopened.set(event.id, event);
        for (const piece of found.filter((each) => each && !this.pieces.has(each.event.id))) {
          this.note(piece);
          pieces.push(piece);
        }
        this.drafts.delete(event.id);
      }
      return this.keep(pieces);
    });
  }

  // Each as "author number kind id text": this phone's own, and with `all` everyone's.
  deliver(all) {
    const letters = this.undelivered;
    const wanted = (line) => all || line.startsWith(this.seat.me);
    this.undelivered = letters.filter((line) => !wanted(line));
    return letters.filter(wanted);
  }

  // The letters that are here, and how many there are by the highest numbers so far.
  progress() {
    const total = [...this.numbers.values()].reduce((sum, number) => sum + number, 0);
    return [Math.min(this.letterCount, total), total];
  }

  get fetching() {
    return Boolean(this.turn?.());
  }

  authors() {
    return [...this.byAuthor.keys()];
  }

  // Each stretch of an author's events that is missing. Its ends are known events, which some relays include.
  holes() {
    return [...this.orphans].map(([missing, { pubkey, created_at }]) => {
      const before = this.eventsOf(pubkey).findLast((event) => event.created_at < created_at);
      return { missing, author: pubkey, since: before?.created_at, until: created_at };
    });
  }

  // Sending.

  post(kind, id, text, key) {
    return (this.posting = this.posting.then(async () => {
      const letter = await this.shelf.add({ kind, id, text, key }, this.numbers.get(this.seat.me) || 0);
      this.tabs.postMessage(letter);
      this.enqueue(letter, 0);
    }));
  }

  // Whether it is part of the bundle that was drafted last.
  isFresh({ pubkey, created_at }) {
    return pubkey === this.seat.me && created_at >= this.draft?.event.created_at;
  }

  // Another tab's letter is sent from here only if that tab does not send it.
  enqueue(letter, wait) {
    if (this.sealed.has(letter.number) || this.outbox.has(letter.number)) return;
    this.outbox.set(letter.number, { ...letter, due: performance.now() + wait });
    this.sort(this.seat.me, lineOf(letter));
    if (!wait) this.posted();
    setTimeout(this.changed, wait);
  }

  // The first event of a bundle of what waits. Once a relay has that, `take` keeps the whole bundle.
  // Until then it is only a draft, so that what waits out a relay's limit goes as one.
  async drafted() {
    await this.posting;
    return this.inTurn(async () => {
      const waiting = [...this.outbox.values()].sort((one, other) => one.number - other.number);
      if (!waiting.some(({ due }) => due <= performance.now())) return null;
      const letters = [];
      let size = 0;
      for (const letter of waiting) {
        size += letter.text.length;
        if (letters.length && (size > BUNDLE || letter.key !== letters[0].key)) break;
        letters.push(letter);
      }
      const text = letters.map(lineOf).join("\n");
      if (this.draft?.text !== text || performance.now() > this.draft.until) {
        const last = this.eventsOf(this.seat.me).at(-1);
        const time = Math.max(eventTime(), last ? last.created_at + 1 : 0);
        const pieces = await seal(text, this.seat, letters[0].key || this.seat.keys[0], time, last?.id);
        this.drafts.set(pieces[0].event.id, pieces);
        this.draft = { text, event: pieces[0].event, until: performance.now() + DRAFT_MS };
      }
      return this.draft.event;
    });
  }

  // The oldest first. An author's times only ever rise, whatever her clock does.
  eventsOf(author) {
    return (this.byAuthor.get(author) || []).sort((one, other) => one.created_at - other.created_at);
  }

  // Every event, with what was still waiting, for the phone that takes this one's place.
  async pack() {
    for (let event; (event = await this.drafted()); ) await this.take([event]);
    return [...this.pieces.values()].map(({ event }) => event);
  }
}
