// One connection to a relay (NIP-01), as promises. Any of them fails once the connection has.
import { matchFilters } from "nostr-tools/filter";
import { validateEvent } from "nostr-tools/pure";
import { Silence, TICK_MS } from "./time.js";

// All three are lengths of silence. An answer may take as long as it likes while it keeps coming.
const PATIENCE_MS = 10000;
const PROBE_MS = 2500;
const NOTICE_MS = 1000;
const OPENING = Symbol("opening");

export class Refused extends Error {
  constructor(words) {
    super(String(words || "no reason given").slice(0, 200));
  }
}

export class Socket {
  // A NOTICE names no request, so it may be a refusal or a greeting. `onnotice` gets one that no answer follows.
  constructor(url, { onnotice, onclose } = {}) {
    Object.assign(this, { url, onnotice, onclose, asked: 0 });
    this.requests = new Map(); // those not yet answered, by the id of a subscription or an event
    this.subscriptions = new Map();
  }

  open() {
    this.ws = new WebSocket(this.url);
    this.ws.onopen = () => this.settle(OPENING);
    this.ws.onmessage = ({ data }) => this.hear(data);
    this.ws.onclose = this.ws.onerror = () => this.close();
    return this.request(OPENING);
  }

  close(error = new Error("closed")) {
    if (this.failure) return;
    this.failure = error;
    this.ws?.close();
    [...this.requests.keys()].forEach((id) => this.settle(id, error));
    this.onclose?.();
  }

  // It may have died while the phone slept, so the next answer must come quickly.
  doubt() {
    this.doubted = true;
    this.requests.forEach((request) => (request.silence = 0));
  }

  // Gives the subscription once the stored events have come. New ones follow until it is ended.
  async subscribe(filters, onevent) {
    const id = `q${++this.asked}`;
    this.subscriptions.set(id, { filters, onevent });
    await this.request(id, ["REQ", id, ...filters]).catch((error) => {
      this.subscriptions.delete(id);
      throw error;
    });
    return id;
  }

  end(subscription) {
    if (this.subscriptions.delete(subscription)) this.send(["CLOSE", subscription]);
  }

  offer(event) {
    this.offered = event.id;
    return this.request(event.id, ["EVENT", event]);
  }

  send(message) {
    if (this.ws.readyState === WebSocket.OPEN) this.ws.send(JSON.stringify(message));
  }

  request(id, message) {
    return new Promise((resolve, reject) => {
      if (this.failure) throw this.failure;
      this.requests.set(id, { resolve, reject, silence: 0, ticking: setInterval(() => this.tick(id), TICK_MS) });
      if (message) this.send(message);
    });
  }

  settle(id, error) {
    const request = this.requests.get(id);
    if (!request) return;
    this.requests.delete(id);
    clearInterval(request.ticking);
    this.doubted = false;
    if (error) request.reject(error);
    else request.resolve();
  }

  tick(id) {
    const request = this.requests.get(id);
    const { notice } = request;
    request.silence += TICK_MS;
    if (notice && request.silence === NOTICE_MS) this.onnotice?.(notice, id === this.offered);
    if (request.silence < (this.doubted ? PROBE_MS : PATIENCE_MS)) return;
    if (notice) this.settle(id, notice);
    else this.close(new Silence());
  }

  hear(data) {
    let type, id, value, words;
    try {
      [type, id, value, words] = JSON.parse(data);
    } catch (_) {
      return;
    }
    if (type === "OK") id ||= this.offered; // nostr-relay refuses an event without saying which
    for (const [key, request] of this.requests) {
      const noticed = type === "NOTICE" && !request.notice;
      if (noticed || key === id) this.doubted = false;
      if (noticed) Object.assign(request, { silence: 0, notice: new Refused(id) });
      else if (key === id || !request.notice) Object.assign(request, { silence: 0, notice: null });
    }
    const subscription = this.subscriptions.get(id);
    if (type === "EVENT" && subscription && validateEvent(value) && matchFilters(subscription.filters, value)) subscription.onevent(value);
    else if (type === "EOSE") this.settle(id);
    else if (type === "OK") this.settle(id, value === true || /^duplicate/.test(words) ? null : new Refused(words));
    else if (type === "CLOSED" && this.requests.has(id)) this.settle(id, new Refused(value));
    else if (type === "CLOSED" && subscription) this.close(new Refused(value));
  }
}
