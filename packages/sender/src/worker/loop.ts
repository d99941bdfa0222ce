import { setTimeout as sleep } from 'node:timers/promises';
import type { Drained } from '../api/worker.ts';
import type { Context } from '../context.ts';
import { WorkerTelemetry } from '../telemetry.ts';
import { announce } from './announce.ts';
import type { Courier } from './courier.ts';
import { cycle } from './cycle.ts';
import { discover } from './discover.ts';
import { Dispatcher } from './dispatcher.ts';
import { type Settings, timingFor } from './settings.ts';
import { Signal } from './signal.ts';

/** The longest that the loop sleeps. */
const TICK_MS = 250;

/** A search of the queue is followed by this pause for each endpoint that it found, which bounds its cost. */
const SEARCH_PAUSE_MS = 0.2;
const MAX_SEARCH_PAUSE_MS = 10_000;

const FINAL_TRIES = 3;

const COUNTED_AS = { delivered: 'delivered', retrying: 'retrying', dead_letter: 'deadLetters' } as const;

/** How a loop is run: for ever, or until what was due is done. */
export interface Mode {
  draining: boolean;
  onProgress(): void;
  /** Returns how long to wait before trying again, or throws to end the loop. */
  onError(error: Error): number;
}

/** A worker's round: look for work, record results and claim in one transaction, dispatch, sleep. */
export class Loop {
  readonly settings: Settings;
  readonly telemetry = new WorkerTelemetry();
  readonly dispatcher: Dispatcher;
  readonly totals: Drained = { delivered: 0, retrying: 0, deadLetters: 0 };
  readonly #context: Context;
  readonly #onEnd: () => void;
  readonly #signal = new Signal();
  readonly #stopping = new AbortController();
  #ended: Promise<void> = Promise.resolve();
  #sending: { courier: Courier; leaseMs: number; marginMs: number } | undefined;
  #dueBy = Number.POSITIVE_INFINITY;
  #searchAt = 0;
  #searchAllowedAt = 0;

  constructor(context: Context, settings: Settings, onEnd: () => void) {
    this.#context = context;
    this.settings = settings;
    this.#onEnd = onEnd;
    this.dispatcher = new Dispatcher(settings.concurrency, (withinMs) => this.#signal.raise(withinMs));
  }

  /** Aborted once the loop is stopping. */
  get stopping(): AbortSignal {
    return this.#stopping.signal;
  }

  /** Takes a hint that these endpoints, or any, have work. A drain takes none, or publishers could prolong it. */
  wake(endpoints?: readonly number[]): void {
    if (Number.isFinite(this.#dueBy)) return;
    for (const endpoint of endpoints ?? []) this.dispatcher.wake(endpoint);
    if (endpoints) return;
    this.#searchAt = 0;
    this.#signal.raise();
  }

  run(mode: Mode): Promise<void> {
    this.#ended = this.#repeat(mode).finally(() => this.#windDown());
    return this.#ended;
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    this.dispatcher.stop();
    this.#signal.raise();
    await this.#ended.catch(() => {});
  }

  async #repeat({ draining, onProgress, onError }: Mode): Promise<void> {
    while (!this.stopping.aborted) {
      try {
        this.#sending ??= await this.#prepare();
        const searching = this.#untilSearch <= 0;
        if (searching) await this.#search(draining);
        this.dispatcher.review();
        if ((await this.#cycle()) || searching) onProgress();
      } catch (error) {
        this.#searchAt = 0;
        await sleep(onError(error as Error), undefined, { signal: this.stopping }).catch(() => {});
        continue;
      }
      if (draining && this.dispatcher.idle) return;
      await this.#signal.wait(Math.max(1, Math.min(TICK_MS, this.#untilSearch)));
    }
  }

  get #untilSearch(): number {
    return Math.max(this.#searchAt, this.#searchAllowedAt) - performance.now();
  }

  async #prepare(): Promise<{ courier: Courier; leaseMs: number; marginMs: number }> {
    const profile = await this.#context.session.ready();
    const { leaseMs, ...timeouts } = timingFor(this.settings, profile);
    // With it comes undici, which a process that only publishes need not load.
    const { Courier } = await import('./courier.ts');
    const courier = new Courier(this.#context, profile, timeouts, this.telemetry);
    return { courier, leaseMs, marginMs: leaseMs - timeouts.totalMs };
  }

  async #search(draining: boolean): Promise<void> {
    const { dispatcher, settings } = this;
    // Set first, so that a hint which arrives meanwhile is not lost.
    this.#searchAt = draining ? Number.POSITIVE_INFINITY : performance.now() + settings.pollMs;
    dispatcher.horizonMs = draining ? 0 : 2 * settings.pollMs;
    const { now, pending, due } = await this.#context.store.read((time) =>
      discover(time, dispatcher.horizonMs),
    );
    this.#searchAllowedAt = performance.now() + Math.min(pending * SEARCH_PAUSE_MS, MAX_SEARCH_PAUSE_MS);
    if (draining) this.#dueBy = now;
    for (const { endpoint, due_at } of due) dispatcher.wake(endpoint, due_at - now);
  }

  /** Returns whether there was anything to do. */
  async #cycle(): Promise<boolean> {
    if (!this.#sending) return false;
    const { courier, leaseMs, marginMs } = this.#sending;
    const { store, reporter } = this.#context;
    const input = this.dispatcher.take();
    if (input.wants.size + input.outcomes.length + input.unused.length === 0) return false;
    const { disableAfter } = this.settings;
    const terms = { leaseMs, dueBy: this.#dueBy, disableAfter, isReadable: courier.learn.bind(courier) };
    const result = await store
      .write((now) => cycle(input, terms, now))
      .catch((error: unknown) => {
        this.dispatcher.restore(input);
        throw error;
      });
    this.dispatcher.accept(input, result, courier, marginMs);
    for (const { verdict } of result.recorded) this.totals[COUNTED_AS[verdict.status]]++;
    announce(reporter, result, input.outcomes.length);
    return true;
  }

  /** Lets the requests in flight finish, and records them. What cannot be recorded is sent again after its lease. */
  async #windDown(): Promise<void> {
    const { dispatcher } = this;
    dispatcher.stop();
    for (let failures = 0; dispatcher.inFlight > 0 || (dispatcher.unrecorded && failures < FINAL_TRIES);) {
      await this.#signal.wait(TICK_MS);
      await this.#cycle().catch(async (error: Error) => {
        if (++failures === FINAL_TRIES) this.#context.reporter.fault(error);
        await sleep(TICK_MS);
      });
    }
    this.#signal.reset();
    await this.#sending?.courier.close();
    this.#onEnd();
  }
}
