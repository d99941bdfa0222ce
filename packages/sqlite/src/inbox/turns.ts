import { setImmediate } from 'node:timers/promises';

/** How long new handlers wait for one that has read. */
const TURN_MS = 1000;

/**
 * Keeps this process's handlers from spoiling each other's reads: while one that has read through its transaction
 * is running, new ones wait a little. It only spares retries. The commit's own check is what keeps results right.
 */
export class Turns {
  #reader: Promise<void> | undefined;

  /** Resolves when a handler may start, or after `limitMs`. */
  async wait(limitMs: number): Promise<void> {
    // A turn of the event loop each, so that a handler that waits for nothing commits before the next starts.
    await setImmediate();
    if (!this.#reader) return;
    const { promise: limit, resolve } = Promise.withResolvers<'late'>();
    const timer = setTimeout(resolve, limitMs, 'late');
    for (let late = false; this.#reader !== undefined && !late; await setImmediate()) {
      late = (await Promise.race([limit, this.#reader])) === 'late';
    }
    clearTimeout(timer);
  }

  /** Makes new handlers wait, until the function that it returns is called. */
  take(): () => void {
    const { promise: reader, resolve: wake } = Promise.withResolvers<void>();
    const end = (): void => {
      clearTimeout(timer);
      if (this.#reader === reader) this.#reader = undefined;
      wake();
    };
    const timer = setTimeout(end, TURN_MS);
    this.#reader = reader;
    return end;
  }
}
