// Fills a relay as a table's phones would have over many evenings: one event for each letter.
import { seal } from "../../static/js/table/sealing.js";

const A_CONNECTION = 1000; // the relay hangs up on one that sends 6,000

function offer(url, events) {
  return new Promise((done, fail) => {
    const socket = new WebSocket(url);
    let accepted = 0;
    socket.onopen = () => events.forEach((event) => socket.send(JSON.stringify(["EVENT", event])));
    socket.onclose = () => fail(new Error("The relay hung up"));
    socket.onmessage = ({ data }) => {
      if (JSON.parse(data)[2] !== true) fail(new Error(data));
      else if (++accepted === events.length) done(socket.close());
    };
  });
}

window.fillRelay = async ([url, seats, key, lines]) => {
  const [events, last] = [[], {}];
  for (const line of lines) {
    const author = line.slice(0, 64);
    const time = Math.floor(Date.now() / 1000) - 60 * (lines.length * 2 - events.length);
    for (const { event } of await seal(line.slice(65), seats[author], key, time, last[author])) {
      events.push(event);
      last[author] = event.id;
    }
  }
  while (events.length) await offer(url, events.splice(0, A_CONNECTION));
};
