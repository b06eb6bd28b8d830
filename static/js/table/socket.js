// One connection to a relay, as promises. Any of them fails once the connection has.
import { AbstractRelay } from "nostr-tools/abstract-relay";

const PATIENCE_MS = 10000;
const NEVER_MS = 2 ** 30;

export class Refused extends Error {}

export class Socket extends AbstractRelay {
  constructor(url) {
    super(url, { verifyEvent: () => true }); // sealing.js does, and only for what is new
    this.url = url; // as it was given: some relays mind the last slash
    this.publishTimeout = PATIENCE_MS;
    this.onnotice = () => {};
    this.lost = new Promise((_, reject) => (this.fail = reject));
    this.lost.catch(() => {});
    this.onclose = () => this.fail(new Error("closed"));
  }

  unlessLost(promise) {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error("no answer")), 2 * PATIENCE_MS);
      this.onlost = reject;
      promise.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }

  open() {
    this.lost.catch((error) => this.onlost(error));
    return this.unlessLost(this.connect({ timeout: PATIENCE_MS }));
  }

  async send(message) {
    if (this.ws?.readyState === WebSocket.OPEN) this.ws.send(message);
  }

  // nostr-relay refuses an event without saying which. Only one is ever on its way.
  _onmessage(message) {
    const [waiting] = this.openEventPublishes.keys();
    const data = waiting && typeof message.data === "string" ? message.data.replace(/^\["OK",\s*""/, `["OK","${waiting}"`) : message.data;
    super._onmessage({ data });
  }

  listen(filter, onevent, oneose) {
    const onclose = (reason) => this.connected && reason !== "done" && !this.skipReconnection && this.fail(new Refused(reason));
    return this.subscribe([filter], { onevent, oneose, onclose, eoseTimeout: NEVER_MS });
  }

  async query(filter) {
    const events = [];
    let query;
    await this.unlessLost(new Promise((resolve) => (query = this.listen(filter, (event) => events.push(event), resolve))));
    query.close("done");
    return events;
  }

  // Empty if the relay has taken it, and otherwise why not.
  async offer(event) {
    const reason = await this.unlessLost(this.publish(event).then(() => "", ({ message }) => message || "refused"));
    if (!this.connected || reason === "publish timed out") throw new Error("no answer");
    return reason.startsWith("duplicate") ? "" : reason;
  }
}
