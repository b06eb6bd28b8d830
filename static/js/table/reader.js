// Getting from one relay all that it has and this phone lacks, in few queries, and learning what it lacks.
//
// An author's times only ever rise, and each of her events names the one before. So her newest event
// and the holes behind it say all that is missing, whatever anyone's clock says.
import { doorOf, eventTime, KIND } from "./sealing.js";
import { pause, TICK_MS } from "./time.js";

const PAGE = 500;
const DOORS = 100;
const FEW = 3; // of an author's newest events. The rest are fetched from one relay only
const MOST_FILTERS = 10; // in a query, at nostream
const SHARED = 20; // known events that may come again, so that authors can share a filter
const BATCH_MS = 400;
const STALLED_MS = 3000;

const isDoor = (event) => event?.tags.length > 1;

export class Reader {
  // `shown` is told of each event that the relay shows, before the bag has it.
  constructor(bag, shown) {
    Object.assign(this, { bag, shown, mostFilters: MOST_FILTERS, batch: [] });
    this.table = { kinds: [KIND], "#t": [bag.seat.table] };
    this.doors = { kinds: [KIND], "#t": [doorOf(bag.seat.table)], limit: DOORS };
    this.unopened = new Set(); // ids that have been looked into already
    this.doorsSince = []; // those that have come since the last catch-up began
    this.looked = new Set(); // the authors whose newest events it asked for
  }

  // Without the table's tag, since a phone's key serves one table. Given kinds, authors and a tag at once,
  // nostr-sdk's relay on LMDB fills a limit with any of the events, and not the newest.
  by(author, more) {
    return { kinds: [KIND], authors: [author], ...more };
  }

  use(socket) {
    this.socket = socket;
    this.subscription = null;
  }

  // Events are kept as they come, so a broken connection loses none.
  flush() {
    clearTimeout(this.flushing);
    this.flushing = null;
    return this.bag.take(this.batch.splice(0));
  }

  async subscribe(filters) {
    let stored = [];
    const events = stored;
    try {
      const id = await this.socket.subscribe(filters, (event) => {
        this.shown(event);
        this.batch.push(event);
        if (stored) stored.push(event);
        else this.justCome?.add(event.id);
        if (!stored && isDoor(event) && event.pubkey !== this.bag.seat.me) this.doorsSince.push(event);
        this.flushing ??= setTimeout(() => this.flush(), stored ? BATCH_MS : 0);
      });
      return { id, events };
    } finally {
      stored = null;
      await this.flush();
    }
  }

  async query(filters) {
    const { id, events } = await this.subscribe(filters);
    this.socket.end(id);
    return events;
  }

  // The one subscription that stays open. `authors` are those that it covers, or null for anyone.
  async follow(filters, authors) {
    const { id, events } = await this.subscribe(filters);
    this.socket.end(this.subscription);
    Object.assign(this, { subscription: id, followed: authors, followedAt: eventTime() });
    return events;
  }

  async followAnyone() {
    if (this.followed) await this.follow([{ ...this.table, limit: 1 }], null);
  }

  // Whether something could come to the relay and not to this phone.
  get missesSome() {
    const { followed, bag } = this;
    return Boolean(followed) && (bag.authors().some((author) => !followed.has(author)) || bag.holes().length > 0);
  }

  // Whether a new author may have events there that this phone has not been sent.
  // A relay that is being filled again gets an old first event after those that follow it.
  get knocked() {
    return this.doorsSince.some(({ pubkey, created_at }) => !this.looked.has(pubkey) && (this.followed || created_at < this.followedAt));
  }

  ping() {
    return this.query([{ ids: ["0".repeat(64)], limit: 1 }]);
  }

  // With nothing new, this is one query. Gives the time of each author's newest event at the relay.
  // `sent` gains the ids that are offered meanwhile. `answered` is told whether more must be asked.
  async catchUp(sent, answered) {
    this.doorsSince = [];
    const newest = new Map();
    const looked = (this.looked = new Set());
    const note = (events) => {
      // What has only just been sent says nothing of what the relay had.
      for (const event of events.filter(({ id }) => !sent.has(id))) {
        newest.set(event.pubkey, Math.max(event.created_at, newest.get(event.pubkey) || 0));
      }
      this.puzzled ||= events.some(({ id }) => !this.bag.pieces.has(id) && !this.unopened.has(id));
      return events;
    };
    const lasts = new Set(this.bag.authors().map((author) => this.bag.eventsOf(author).at(-1).id));
    const filters = this.sinceLast().slice(0, this.mostFilters - 1);
    const followed = new Set(filters.flatMap(({ authors }) => authors));
    // The doors go last: nostr-relay applies the last filter's limit to them all.
    const events = note(await this.follow([...filters, this.doors], followed));
    const doors = events.filter(isDoor);
    for (const event of events) {
      const byHerFilter = lasts.has(event.id) || !(doors.includes(event) || sent.has(event.id));
      if (byHerFilter && followed.has(event.pubkey)) looked.add(event.pubkey);
    }
    // One whose first event will not open may have later ones that do.
    const shut = doors.filter(({ id }) => !this.bag.pieces.has(id)).slice(0, MOST_FILTERS).map(({ pubkey }) => pubkey);
    const unsure = () => [...new Set([...this.bag.authors(), ...shut])].filter((author) => !looked.has(author));
    const cutShort = events.length >= DOORS || (lasts.size > 0 && !doors.length) || (!this.pruned && this.lacksDoor(doors, newest));
    const more = cutShort || unsure().length > 0 || this.missesSome || this.puzzled;
    this.keyInDoubt = events.some(({ id, pubkey }) => followed.has(pubkey) && !this.bag.pieces.has(id));
    answered(more);
    if (!more) return newest;

    await this.inTurn(async () => {
      if (cutShort) doors.push(...note(await this.query([{ ...this.doors, limit: PAGE }])));
      for (let authors; (authors = unsure().slice(0, this.mostFilters)).length; ) {
        await this.followAnyone();
        const justCome = (this.justCome = new Set());
        const found = note(await this.query(authors.map((author) => this.by(author, { limit: FEW }))));
        this.justCome = null;
        // A relay may serve only some of a query's filters, and adds whatever reaches it meanwhile.
        const served = found.filter(({ id }) => !justCome.has(id)).map(({ pubkey }) => pubkey);
        (found.length ? served : authors).forEach((author) => looked.add(author));
      }
      // What will not open may hide what will, as when the table has a new key.
      if (this.puzzled) await this.followAnyone().then(async () => note(await this.readAll()));
      this.puzzled = false;
      await this.fillHoles();
      // A relay that is being filled again may have been given a hole's events just now.
      if (this.missesSome) await this.followAnyone().then(() => this.fillHoles());
    });
    this.pruned ||= this.lacksDoor(doors, newest);
    return newest;
  }

  // Whether it has an author's later events, and has lost her first.
  lacksDoor(doors, newest) {
    const shown = new Set(doors.map(({ pubkey }) => pubkey));
    return [...newest.keys()].some((author) => !shown.has(author) && isDoor(this.bag.eventsOf(author)[0]));
  }

  // Filters for each author's last known event, and any after it. The most recent authors come first.
  sinceLast() {
    const { bag } = this;
    const lastOf = (author) => bag.eventsOf(author).at(-1).created_at;
    const authors = bag.authors().sort((one, other) => lastOf(other) - lastOf(one));
    const filters = [];
    for (const author of authors) {
      const [shared, since] = [filters.at(-1), lastOf(author) - 1];
      const again = () => shared.authors.flatMap((other) => bag.eventsOf(other)).filter((event) => event.created_at >= since);
      if (shared && authors.length >= this.mostFilters && again().length <= SHARED) {
        Object.assign(shared, { authors: [...shared.authors, author], since, limit: PAGE });
      } else filters.push(this.by(author, { since, limit: FEW }));
    }
    return filters;
  }

  // Relays take turns, so that each is asked only for what those before it did not have.
  async inTurn(work) {
    const { bag } = this;
    while (bag.fetching && !this.socket.failure) await pause(TICK_MS / 5);
    const started = performance.now();
    const turn = (bag.turn = () => performance.now() < Math.max(started, bag.lastNews) + STALLED_MS);
    try {
      await work();
    } finally {
      if (bag.turn === turn) bag.turn = null;
    }
  }

  // What a page leaves out is a new hole, so it does not matter how much a relay's page holds.
  async fillHoles() {
    const absent = new Set();
    const wanted = () => this.bag.holes().filter(({ missing }) => !absent.has(missing) && !this.unopened.has(missing));
    for (let left = wanted(), holes; (holes = left.splice(0, this.mostFilters)).length; ) {
      const had = new Set(this.bag.pieces.keys());
      const found = await this.query(holes.map(({ author, since, until }) => this.by(author, { since, until, limit: PAGE })));
      // Only this answer counts as news, or a relay that is being filled would be asked at every event.
      if (found.some(({ id }) => !had.has(id) && this.bag.pieces.has(id))) left = wanted();
      else holes.forEach(({ missing }) => absent.add(missing));
    }
  }

  // Relays differ on whether `until` includes its own second.
  async readAll() {
    const all = [];
    for (let until, events; (events = await this.query([{ ...this.table, limit: PAGE, until }])).length; ) {
      all.push(...events);
      const oldest = Math.min(...events.map((event) => event.created_at));
      until = Math.min(oldest + 1, (until ?? Infinity) - 1);
      if (until < 1) break;
    }
    all.forEach(({ id }) => this.bag.pieces.has(id) || this.unopened.add(id));
    return all;
  }
}
