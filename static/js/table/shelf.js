// What a phone keeps of one table, beside the journal. Its tabs share this, so they number as one.
// Storage can be cut off, full or silent at any time, and the table goes on without it.
import { deleteDB, openDB } from "idb";
import { Silence, within } from "./time.js";

const PATIENCE_MS = 2000;
const READING_MS = 10000;
const REST_MS = 10000; // after a silence, so that each letter does not wait out another

const nameOf = (me) => `dramatics-table-${me}`;

function upgrade(made) {
  made.createObjectStore("events", { keyPath: "event.id" });
  made.createObjectStore("letters", { keyPath: "number" }).createIndex("id", ["kind", "id"]);
  made.createObjectStore("claims");
}

// Letters that IndexedDB would not take wait in localStorage, so that a reload uses no number twice.
function spilt(name) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(name));
    return keys.map((key) => JSON.parse(localStorage[key]));
  } catch (_) {
    return [];
  }
}

const mopUp = (name, letters) => letters.forEach(({ number }) => localStorage.removeItem(`${name} ${number}`));

export class Shelf {
  constructor(me) {
    Object.assign(this, { name: nameOf(me), opened: null, unkept: [], restUntil: 0 });
  }

  static erase(me) {
    mopUp(nameOf(me), spilt(nameOf(me)));
    return deleteDB(nameOf(me));
  }

  disconnect() {
    this.opened?.then((database) => database.close()).catch(() => {});
    this.opened = null;
  }

  close() {
    this.closed = true;
    this.disconnect();
  }

  // One transaction. Safari cuts connections in the background, so a failure is tried again on a new one.
  async using(name, work, patience = PATIENCE_MS, triesLeft = 1) {
    if (this.closed || performance.now() < this.restUntil) throw new Error("no storage");
    const transact = async () => {
      this.opened ??= openDB(this.name, 1, { upgrade, blocking: () => this.close() });
      const { store, done } = (await this.opened).transaction(name, "readwrite");
      return (await Promise.all([work(store), done]))[0];
    };
    try {
      return await within(patience, transact());
    } catch (error) {
      this.disconnect();
      if (error instanceof Silence) this.restUntil = performance.now() + REST_MS;
      if (!triesLeft) throw error;
      return this.using(name, work, patience, triesLeft - 1);
    }
  }

  // In the order in which this phone first saw them.
  async events() {
    const pieces = await this.using("events", async (store) => store.getAll(), READING_MS);
    return pieces.sort((one, other) => one.seen - other.seen);
  }

  // What cannot be kept now goes with the next. Failing that, it is only fetched or sealed again.
  keep(pieces) {
    const all = [...this.unkept.splice(0), ...pieces];
    const putAll = async (store) => Promise.all(all.map(async (piece) => store.put(piece)));
    return this.using("events", putAll, READING_MS).catch(() => (this.unkept = [...all, ...this.unkept]));
  }

  async withLetters(work, patience) {
    const letters = spilt(this.name);
    const afterSpilt = async (store) => (await Promise.all(letters.map(async (letter) => store.put(letter))), work(store));
    const result = await this.using("letters", afterSpilt, patience);
    mopUp(this.name, letters);
    return result;
  }

  letters(from) {
    return this.withLetters((store) => store.getAll(IDBKeyRange.lowerBound(from)), READING_MS);
  }

  spilt() {
    return spilt(this.name);
  }

  // The letter with its number: above `used`, unless it has been posted already.
  add(letter, used) {
    const numbered = async (store) => {
      const [known, last] = await Promise.all([store.index("id").get([letter.kind, letter.id]), store.openKeyCursor(null, "prev")]);
      if (known) return known;
      const added = { ...letter, number: Math.max(used, last?.key || 0) + 1 };
      await store.add(added);
      return added;
    };
    return this.withLetters(numbered).catch(() => this.spill(letter, used));
  }

  spill(letter, used) {
    const earlier = this.spilt();
    const known = earlier.find(({ kind, id }) => kind === letter.kind && id === letter.id);
    const added = known || { ...letter, number: Math.max(used, ...earlier.map(({ number }) => number)) + 1 };
    try {
      if (!this.closed) localStorage.setItem(`${this.name} ${added.number}`, JSON.stringify(added));
    } catch (_) {
      // It is still sent, from memory.
    }
    return added;
  }

  // Whether this tab is the one to act. A claim lapses, in case its tab has been closed.
  claim(id, lease) {
    const claimed = async (store) => {
      const free = Math.abs(Date.now() - ((await store.get(id)) || 0)) >= lease;
      if (free) await store.put(Date.now(), id);
      return free;
    };
    return this.using("claims", claimed).catch(() => !document.hidden);
  }
}
