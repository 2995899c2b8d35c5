/**
 * Tells the round's time from the page's monotonic clock, so the device's date plays no part.
 *
 * A round trip shows the server's time to within half its length. The quickest trip so far is trusted,
 * until it grows old or a new one contradicts it, as happens when the device has slept.
 */
export class ServerClock {
  /** @type {{ offset: number, error: number, taken: number } | undefined} */
  #best;
  #anchor = { at: 0, now: 0, pace: 0 };

  /** Forgets the offset, since each connection counts the server's time from its own zero. */
  reset() {
    this.#best = undefined;
  }

  /**
   * Notes an update's times.
   * @param {{ at: number, now: number, pace: number }} update
   * @param {number} received local time
   * @param {number} [sent] the local time of the ping that it answers
   */
  note({ at, now, pace }, received, sent) {
    this.#anchor = { at, now, pace };
    if (sent === undefined) {
      this.#best ??= { offset: at - received, error: Number.POSITIVE_INFINITY, taken: received };
      return;
    }
    const error = (received - sent) / 2;
    const sample = { offset: at - (sent + error), error, taken: received };
    const best = this.#best ?? sample;
    const drift = (received - best.taken) / 2000;
    if (error <= best.error + drift || Math.abs(sample.offset - best.offset) > error + best.error) this.#best = sample;
  }

  /** @param {number} local */
  roundTime(local) {
    const { at, now, pace } = this.#anchor;
    return this.#best ? now + (local + this.#best.offset - at) * pace : now;
  }
}
