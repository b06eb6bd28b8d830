// Keeping the referee's screen on. WebKit grants that only just after a tap, so each tap asks again.

// iOS sends no click for a tap on plain text. The others may end a scroll, so their refusal says little.
const TAPS = ["pointerup", "touchend", "keydown", "click"];

export class Awake {
  constructor(changed) {
    // Empty if the screen stays on or need not, "tap" if one may help, and otherwise "never".
    Object.assign(this, { changed, trouble: "", wanted: false, lock: null });
    const tapped = ({ type, isTrusted }) => this.ask(type === "click" && isTrusted ? "never" : "");
    TAPS.forEach((type) => addEventListener(type, tapped, { capture: true, passive: true }));
    document.addEventListener("visibilitychange", () => this.ask("tap"));
  }

  want(wanted) {
    this.wanted = wanted;
    if (wanted) return this.ask("tap");
    this.trouble = "";
    this.lock?.release();
  }

  get held() {
    return Boolean(this.lock) && !this.lock.released;
  }

  async ask(ifRefused) {
    if (!this.wanted || this.held || document.hidden) return;
    const lock = await navigator.wakeLock?.request("screen").catch(() => null);
    if (this.held || !this.wanted) return lock?.release();
    this.lock = lock;
    lock?.addEventListener("release", () => this.wanted && !this.held && this.tell("tap"));
    this.tell(lock ? "" : navigator.wakeLock ? ifRefused || this.trouble : "never");
  }

  tell(trouble) {
    this.trouble = trouble;
    this.changed();
  }
}
