// Fills a relay as a table's phones would have over many evenings: one event for each letter.
import { seal } from "../../static/js/table/sealing.js";

window.fillRelay = async ([url, seats, key, lines]) => {
  const socket = new WebSocket(url);
  await new Promise((done) => (socket.onopen = done));
  let accepted = 0;
  socket.onmessage = ({ data }) => (accepted += JSON.parse(data)[2]);
  const last = {};
  let sent = 0;
  for (const line of lines) {
    const author = line.slice(0, 64);
    const time = Math.floor(Date.now() / 1000) - 60 * (lines.length * 2 - sent);
    for (const { event } of await seal(line.slice(65), seats[author], key, time, last[author])) {
      socket.send(JSON.stringify(["EVENT", event]));
      last[author] = event.id;
      sent++;
    }
  }
  while (accepted < sent) await new Promise((done) => setTimeout(done, 100));
};
