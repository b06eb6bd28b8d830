// IndexedDB: reading everything once, and writing batches, each whole or not at all.
import { openDB } from "idb";

const NAME = "dramatics:3"; // every site of one GitHub Pages owner shares an origin
const STORES = ["entries", "notes"];
const PATIENCE_MS = 15000; // Safari may never answer

let opened = null;

function database() {
  opened ??= new Promise((resolve, reject) => {
    setTimeout(reject, PATIENCE_MS, new Error("IndexedDB did not answer"));
    const upgrade = (db) => STORES.forEach((store) => db.createObjectStore(store));
    const lost = () => (opened?.then((db) => db.close()), (opened = null));
    openDB(NAME, undefined, { upgrade, blocking: lost, terminated: lost }).then(resolve, reject);
  });
  return opened;
}

// A connection that has failed is opened afresh the next time.
async function using(work) {
  try {
    return await work(await database());
  } catch (error) {
    opened = null;
    throw error;
  }
}

// Anything else that is found among the rows goes to Python as a damaged entry, which tells of it.
function whole(row, at) {
  const [chronicle, id, clock, text] = Array.isArray(row) ? row : [];
  const sound = [chronicle, id, text].every((field) => typeof field === "string") && Number.isFinite(clock);
  return sound && text && !text.includes("\n") ? row : ["first", `damaged ${at}`, 1, JSON.stringify([row])];
}

// Rows as [chronicle, id, clock, text], up to `most` of them, and notes as [key, text].
export const readAll = (most) => using((db) => {
  const transaction = db.transaction(STORES);
  const [entries, notes] = STORES.map((store) => transaction.objectStore(store));
  return Promise.all([entries.getAll(null, most).then((rows) => rows.map(whole)), notes.getAll()]);
});

export const countRows = () => using((db) => db.count("entries"));

// Each step is { rows }, { note }, { erased } or { dropped }.
export const write = (steps) => using((db) => {
  const transaction = db.transaction(STORES, "readwrite");
  const [entries, notes] = STORES.map((store) => transaction.objectStore(store));
  const requests = [transaction.done];
  const done = () => Promise.all(requests);
  try {
    for (const { rows = [], note, erased, dropped = [] } of steps) {
      for (const key of dropped) requests.push(entries.delete(key));
      for (const row of rows) requests.push(entries.put(row, row.slice(0, 2)));
      if (note) requests.push(note[1] ? notes.put(note, note[0]) : notes.delete(note[0]));
      if (erased) requests.push(entries.delete(IDBKeyRange.bound([erased], [erased, []])));
    }
    transaction.commit(); // now, in case the page is about to close
  } catch (error) {
    transaction.abort();
    done().catch(() => {});
    throw error;
  }
  return done();
});
