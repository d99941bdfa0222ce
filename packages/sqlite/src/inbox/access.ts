import { setTimeout } from 'node:timers/promises';
import type { Database, Statement } from 'better-sqlite3';

/** Under the five seconds that the pipeline waits, so that the error says what was wrong. */
const LOCK_WAIT_MS = 4000;
const FULL = 2;

const isBusy = (error: unknown): boolean =>
  /^SQLITE_(BUSY|LOCKED|PROTOCOL)/.test((error as { code?: string } | undefined)?.code ?? '');

/** Preparing a statement takes several times as long as finding a duplicate. */
const readers = new WeakMap<Database, Record<string, Statement>>();

function readPragma(db: Database, name: string): number {
  const known = readers.getOrInsertComputed(db, () => ({}));
  // Its first run gives the value as it was when prepared, so that run must follow at once.
  known[name] ??= db.prepare(`PRAGMA ${name}`).pluck();
  return Number(known[name].get());
}

/** The connection is the application's, so a setting changes only while `work` runs. */
function withPragma<Result>(
  db: Database,
  name: string,
  change: (old: number) => number,
  work: () => Result,
): Result {
  const old = readPragma(db, name);
  db.exec(`PRAGMA ${name} = ${change(old)}`);
  try {
    return work();
  } finally {
    db.exec(`PRAGMA ${name} = ${old}`);
  }
}

/**
 * Runs `work` at once if it can. Otherwise it waits without blocking the event loop, since what holds the lock may
 * be in this process. It also waits out the application's own transaction, whose rollback would undo the work.
 */
export async function whenFree<Result>(db: Database, work: () => Result): Promise<Result> {
  const deadline = performance.now() + LOCK_WAIT_MS;
  for (let tries = 1, cause: unknown; ; tries++) {
    try {
      if (!db.inTransaction) return withPragma(db, 'busy_timeout', () => 0, work);
    } catch (error) {
      if (!isBusy(error)) throw error;
      cause = error;
    }
    if (performance.now() > deadline)
      throw new Error('Another transaction keeps the database locked.', { cause });
    await setTimeout(1 + Math.random() * Math.min(tries, 20));
  }
}

/** Runs `work` in a transaction that is on the disk when this returns. Under WAL, better-sqlite3's default is not. */
export function commitDurably(db: Database, work: () => void): void {
  // Exclusive, so that without WAL a reader refuses it before `work` has run, rather than at the commit.
  withPragma(db, 'synchronous', (old) => Math.max(old, FULL), db.transaction(work).exclusive);
}
