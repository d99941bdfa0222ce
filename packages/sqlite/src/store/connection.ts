import { existsSync } from 'node:fs';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { SenderError } from '@hookseal/sender';
import type { Job } from '@hookseal/sender/store';
import Database from 'better-sqlite3';
import { Runner } from './runner.ts';

/** The store's own connection. It opens on first use, and never blocks the event loop on a lock. */
export class Connection {
  readonly #path: string;
  readonly #create: boolean;
  readonly #lockTimeoutMs: number;
  #runner: Runner | undefined;
  #lastWrite: Promise<unknown> = Promise.resolve();

  constructor(path: string, create: boolean, lockTimeoutMs: number) {
    this.#path = path;
    this.#create = create;
    this.#lockTimeoutMs = lockTimeoutMs;
  }

  /** Runs a job at once if it can. It takes the write lock only if it writes. */
  run<Result>(job: Job<Result>): Promise<Result> {
    return this.#retry('BEGIN', job, performance.now());
  }

  /** Runs a job under the write lock, after those before it. */
  write<Result>(job: Job<Result>): Promise<Result> {
    const askedAt = performance.now();
    // Each waits for a turn of the event loop, so that a run of writes cannot starve sockets and timers.
    const result = this.#lastWrite
      .then(() => setImmediate())
      .then(() => this.#retry('BEGIN IMMEDIATE', job, askedAt));
    this.#lastWrite = result.catch(() => {});
    return result;
  }

  /** A number that changes when another connection commits, or `undefined` if it cannot be read now. */
  version(): number | undefined {
    try {
      const [row] = this.#runner?.execute({ sql: 'PRAGMA data_version' }) ?? [];
      return (row as { data_version: number } | undefined)?.data_version;
    } catch {
      return undefined;
    }
  }

  async close(): Promise<void> {
    await this.#lastWrite;
    this.#runner?.db.close();
    this.#runner = undefined;
  }

  async #retry<Result>(begin: string, job: Job<Result>, askedAt: number): Promise<Result> {
    for (;;) {
      try {
        this.#runner ??= new Runner(this.#open());
        return this.#runner.transact(begin, 'COMMIT', 'ROLLBACK', job);
      } catch (error) {
        if (!(error instanceof Database.SqliteError)) throw error;
        const locked = /^SQLITE_(BUSY|LOCKED|PROTOCOL)/.test(error.code);
        if (!locked || performance.now() - askedAt >= this.#lockTimeoutMs) throw this.#unavailable(error);
        // No backoff: it would give the writer that has waited longest the worst odds.
        await setTimeout(1);
      }
    }
  }

  #open(): Database.Database {
    if (!this.#create && !existsSync(this.#path)) {
      throw new SenderError('store_not_ready', `There is no database at ${this.#path}.`);
    }
    let db: Database.Database;
    try {
      db = new Database(this.#path, { timeout: 0, fileMustExist: !this.#create });
    } catch (error) {
      throw this.#unavailable(error as Error);
    }
    try {
      // A new file gets pages of twice the usual size: events waste less of them, and take half as many writes.
      db.pragma('page_size = 8192');
      if (this.#create) db.pragma('journal_mode = WAL');
      // better-sqlite3 lowers this under WAL, and a power cut could then lose a commit.
      db.pragma('synchronous = FULL');
      // On macOS, a plain fsync leaves the data in the drive's cache.
      db.pragma('fullfsync = ON');
      // Commits rewrite the same few pages, so a longer log has less to copy back.
      db.pragma('wal_autocheckpoint = 4000');
      db.pragma('journal_size_limit = 67108864');
      // Half of better-sqlite3's cache is as fast, even with 10,000 endpoints.
      db.pragma('cache_size = -8000');
      return db;
    } catch (error) {
      db.close();
      throw error;
    }
  }

  #unavailable(cause: Error): SenderError {
    return new SenderError(
      'store_unavailable',
      `Cannot use the database at ${this.#path}: ${cause.message}.`,
      { cause },
    );
  }
}
