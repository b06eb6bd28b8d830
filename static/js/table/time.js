// Waiting: for an answer, for something to do, and after a refusal.

// Patience is counted in ticks. A page that was frozen, or busy with Python, has then lost only one.
export const TICK_MS = 250;
const PAUSES_S = [0.5, 1, 2, 4, 8, 10, 10, 10, 10, 10, 10, 30, 60, 120];

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
export const spread = (ms) => ms * (1 + Math.random() / 2); // so that a room's phones do not move in step

export class Silence extends Error {}

export function within(ms, promise) {
  return new Promise((resolve, reject) => {
    const ticking = setInterval(() => (ms -= TICK_MS) <= 0 && reject(new Silence(), clearInterval(ticking)), TICK_MS);
    promise.then(resolve, reject).finally(() => clearInterval(ticking));
  });
}

// A ring while nobody waits ends the next wait at once.
export class Bell {
  ring() {
    this.rung = true;
    this.stopWaiting?.();
  }

  async wait(ms) {
    let timer;
    if (!this.rung) await new Promise((resolve) => (timer = setTimeout((this.stopWaiting = resolve), ms)));
    clearTimeout(timer);
    this.rung = false;
  }
}

export class Backoff {
  constructor(longestSeconds = Infinity) {
    Object.assign(this, { longestSeconds, failures: 0, until: 0 });
  }

  get left() {
    return Math.max(0, this.until - performance.now());
  }

  fail() {
    const seconds = PAUSES_S[Math.min(this.failures++, PAUSES_S.length - 1)];
    this.until = performance.now() + spread(1000 * Math.min(seconds, this.longestSeconds));
  }

  // A limit that has let one thing through is probably still near.
  ease() {
    this.failures >>= 1;
    this.until = 0;
  }

  reset() {
    this.failures = this.until = 0;
  }
}
