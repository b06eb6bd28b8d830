// Reads all that is stored. Two long strings reach the page far more quickly than many rows.
import { readAll } from "./database.js";

function joined([rows, notes]) {
  const heads = JSON.stringify(rows.map((row) => row.slice(0, 3)));
  return { heads, texts: rows.map((row) => row[3]).join("\n"), notes };
}

readAll().then(joined, () => null).then((read) => (self.postMessage(read), self.close()));
