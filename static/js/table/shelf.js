// What a phone keeps of one table, beside the journal. Its tabs share this, so they number as one.
import { deleteDB, openDB } from "idb";

const nameOf = (me) => `dramatics-table-${me}`;

export class Shelf {
  static async open(me) {
    const database = await openDB(nameOf(me), 1, {
      upgrade(made) {
        made.createObjectStore("events", { keyPath: "event.id" });
        made.createObjectStore("letters", { keyPath: "number" }).createIndex("id", ["kind", "id"]);
        made.createObjectStore("claims");
      },
      blocking: () => database.close(),
    });
    return Object.assign(new Shelf(), { database });
  }

  static erase(me) {
    return deleteDB(nameOf(me));
  }

  // In the order in which this phone first saw them.
  async events() {
    return (await this.database.getAll("events")).sort((one, other) => one.seen - other.seen);
  }

  // An event that is not kept is only fetched or sealed again.
  keep(pieces) {
    const { store, done } = this.database.transaction("events", "readwrite");
    return Promise.all([...pieces.map((piece) => store.put(piece)), done]).catch(() => {});
  }

  letters(from) {
    return this.database.getAll("letters", IDBKeyRange.lowerBound(from));
  }

  // The letter with its number, or null if it has been posted already.
  async add(letter) {
    const { store, done } = this.database.transaction("letters", "readwrite");
    const [known, last] = await Promise.all([store.index("id").getKey([letter.kind, letter.id]), store.openKeyCursor(null, "prev")]);
    if (known) return null;
    const numbered = { ...letter, number: last ? last.key + 1 : 1 };
    await Promise.all([store.add(numbered), done]);
    return numbered;
  }

  // Whether this tab is the one to act. A claim lapses, in case its tab has been closed.
  async claim(id, lease) {
    const { store, done } = this.database.transaction("claims", "readwrite");
    const free = Math.abs(Date.now() - ((await store.get(id)) || 0)) >= lease;
    await Promise.all([free && store.put(Date.now(), id), done]);
    return free;
  }
}
