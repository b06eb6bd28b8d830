// What is stored, held in memory so that Python can read it at once. See journal/storage.py.
import { buf as adler32 } from "adler-32";
import { assetAt } from "./address.js";
import { send } from "./controls.js";
import { countRows, readAll, write } from "./database.js";

const EARLIER = "dramatics:"; // the keys of formats 1 and 2, in localStorage
const RETRY_MS = 3000;
const FEW = 1000; // rows: so many are read here more quickly than a worker starts
const [CHRONICLE, ID, CLOCK, TEXT] = [0, 1, 2, 3];

const journals = new Map();
const notes = new Map();
const tabs = new BroadcastChannel("dramatics:3");
let unsaved = []; // steps, as database.js takes them
let trouble = "";
let everRead = false;
let due = false;
let retry = 0;
let earlierMark = null;

function journal(chronicle) {
  if (!journals.has(chronicle)) journals.set(chronicle, { rows: new Map(), ordered: null, arrivals: [], sum: 0 });
  return journals.get(chronicle);
}

const compare = (a, b) => a[CLOCK] - b[CLOCK] || (a[ID] < b[ID] ? -1 : 1);
const ordered = (kept) => (kept.ordered ??= [...kept.rows.values()].sort(compare));
const joined = (rows) => rows.map((row) => row[TEXT]).join("\n");
const weight = (row) => (row ? (row[CLOCK] % 1e6) + row[TEXT].length : 0);

function hold(row) {
  const kept = journal(row[CHRONICLE]);
  const earlier = kept.rows.get(row[ID]);
  // Of two entries with one id, the earlier stands.
  if (earlier && (earlier[TEXT] === row[TEXT] || earlier[CLOCK] < row[CLOCK])) return;
  kept.rows.set(row[ID], row);
  kept.arrivals.push(row);
  kept.sum += weight(row) - weight(earlier);
  const last = kept.ordered?.at(-1);
  if (!earlier && last && compare(last, row) < 0) kept.ordered.push(row);
  else kept.ordered = null;
}

function drop([chronicle, id]) {
  const kept = journal(chronicle);
  kept.sum -= weight(kept.rows.get(id));
  kept.rows.delete(id);
  kept.ordered = null;
}

function take({ rows = [], note, erased, dropped = [] }) {
  dropped.forEach(drop);
  rows.forEach(hold);
  if (note) notes.set(...note);
  if (erased) Object.assign(journal(erased), { rows: new Map(), ordered: null, sum: 0 });
}

// A long journal is read off the page's thread, while Python starts.
function readApart() {
  return new Promise((resolve, reject) => {
    const reader = new Worker(assetAt("engine/reading-worker.js"));
    reader.onerror = (event) => (event.preventDefault(), reject(event));
    reader.onmessage = ({ data }) => {
      if (!data) return reject(new Error("The worker could not read"));
      const [rows, texts] = [JSON.parse(data.heads), data.texts.split("\n")];
      rows.forEach((row, at) => row.push(texts[at]));
      resolve([rows, data.notes]);
    };
  });
}

async function read() {
  const few = await readAll(FEW);
  // Reading it here says what is wrong, if the trouble is not just the worker's.
  const [rows, kept] = few[0].length < FEW ? few : await readApart().catch(() => readAll());
  take({ rows });
  for (const note of kept) {
    if (Array.isArray(note) && typeof note[1] === "string" && !(notes.has(note[0]) && !everRead)) notes.set(...note);
  }
  unsaved.forEach(take);
  everRead = true;
}

function report(error) {
  const causes = { QuotaExceededError: "full", NotFoundError: "damaged", NotReadableError: "damaged" };
  const now = error ? (causes[error.name] ?? "blocked") : "";
  clearTimeout(retry);
  if (error) retry = setTimeout(save, RETRY_MS);
  if (now === trouble) return;
  trouble = now;
  send("storage");
}

// A batch does not wait for the one before, because the page may close at any moment.
async function save() {
  let steps = [];
  try {
    if (!everRead) await read();
    [steps, unsaved] = [unsaved, []];
    if (steps.length) await write(steps).then(() => tabs.postMessage(steps));
    if (!unsaved.length) report(null);
  } catch (error) {
    unsaved = [...steps, ...unsaved];
    report(error ?? new Error());
  }
}

// All that one tap does is one transaction.
function keep(step) {
  take(step);
  unsaved = unsaved.filter(({ note }) => !note || note[0] !== step.note?.[0]);
  unsaved.push(step);
  if (!due) queueMicrotask(() => ((due = false), save()));
  due = true;
}

export const loaded = read().catch(report);

tabs.onmessage = ({ data: steps }) => {
  steps.forEach(take);
  send("storage");
};

// A tab that was asleep may have missed a message.
document.addEventListener("visibilitychange", async () => {
  if (document.hidden || trouble) return;
  const held = [...journals.values()].reduce((sum, { rows }) => sum + rows.size, 0);
  if ((await countRows().catch(() => held)) > held) read().then(() => send("storage"), report);
});

addEventListener("storage", ({ key }) => {
  if (key && !key.startsWith(EARLIER)) return;
  earlierMark = null;
  send("storage");
});

function earlier() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(EARLIER));
    return keys.sort().map((key) => [key, localStorage.getItem(key)]);
  } catch (_) {
    return []; // it is blocked, so an earlier release stored nothing there either
  }
}

function newest(chronicle, words, start, stop) {
  const patterns = JSON.parse(words).map((word) => new RegExp(word.replace(/[^\w ]/g, "\\$&"), "i"));
  const [rows, found] = [ordered(journal(chronicle)), []];
  for (let at = rows.length - 1; at >= 0 && found.length < stop; at--) {
    if (patterns.every((pattern) => pattern.test(rows[at][TEXT]))) found.push(rows[at]);
  }
  return joined(found.slice(start));
}

const after = (chronicle, clock) => [...journal(chronicle).rows.values()].filter((row) => row[CLOCK] > clock);

export const storage = {
  trouble: () => trouble,
  add: (chronicle, rows) => keep({ rows: JSON.parse(rows).map((row) => [chronicle, ...row]) }),
  erase: (erased) => keep({ erased }),
  drop: (chronicle, ids) => keep({ dropped: JSON.parse(ids).map((id) => [chronicle, id]) }),
  one: (chronicle, id) => journal(chronicle).rows.get(id)?.[TEXT] ?? "",
  after: (chronicle, clock) => joined(after(chronicle, clock)),
  countTo: (chronicle, clock) => journal(chronicle).rows.size - after(chronicle, clock).length,
  newest,
  arrived: (chronicle) => journal(chronicle).arrivals.length,
  arrivals: (chronicle, start) => joined(journal(chronicle).arrivals.slice(start)),
  note: (key) => notes.get(key) ?? "",
  keepNote: (key, text) => keep({ note: [key, text] }),
  earlier: () => JSON.stringify(earlier()),
  earlierMark: () => (earlierMark ??= earlier().map((pair) => adler32(new TextEncoder().encode(pair.join()))).join()),
};

// Changes whenever anything that is stored does, and is empty if nothing is.
export function storedMark() {
  const marks = [...journals].filter(([, { rows }]) => rows.size).map(([chronicle, { sum }]) => `${chronicle}:${sum}`);
  return [...marks.sort(), storage.earlierMark()].join(" ").trim();
}

// Once there is something to lose. Where the browser will not promise, the page says to export.
let asked = false;

export async function askToKeep() {
  if (asked) return;
  asked = true;
  const { storage: manager } = navigator;
  const kept = manager && manager.persist && (await manager.persist().catch(() => false));
  document.documentElement.classList.toggle("unkept", !kept);
}
