import { resolve } from 'node:path';
import type { Claim, Inbox } from '@hookseal/core';
import { leaseLost, sweeper } from '@hookseal/core/adapter';
import Database from 'better-sqlite3';
import { commitDurably, whenFree } from './access.ts';
import { Draft } from './draft.ts';
import { openTable, type Table } from './table.ts';
import { createTransaction, type SqliteInboxTransaction } from './transaction.ts';
import { Turns } from './turns.ts';

/** An inbox in SQLite. */
export interface SqliteInbox extends Inbox<SqliteInboxTransaction> {
  /** Closes the connection that it opened for a path. A database that it was given stays open. */
  close(): void;
}

type Claimer = Inbox<SqliteInboxTransaction>['claim'];

const MAX_TURN_WAIT_MS = 3000;

/** Inboxes on one connection are one inbox, so that their handlers take turns together. */
const claimers = new WeakMap<Database.Database, Claimer>();

function createClaimer(db: Database.Database, configure?: () => void): Claimer {
  const turns = new Turns();
  let table: Table | undefined;
  const use = <Result>(work: (table: Table, now: number) => Result): Promise<Result> =>
    whenFree(db, () => {
      if (!table) configure?.();
      table ??= openTable(db);
      return work(table, Date.now());
    });
  const sweep = sweeper(() => use(({ sweep }, now) => sweep.run({ now }).changes));

  function hold(key: string, token: string, leaseMs: number): Claim<SqliteInboxTransaction> {
    let endTurn: (() => void) | undefined;
    const draft = new Draft(db, () => {
      endTurn ??= turns.take();
    });
    return {
      transaction: createTransaction(db, draft),
      async renew() {
        await use(({ renew }, now) => renew.run({ key, token, now, leaseMs }));
      },
      async complete() {
        draft.end();
        await use(({ complete }, now) =>
          commitDurably(db, () => {
            if (complete.run({ key, token, now }).changes === 0) throw leaseLost();
            draft.apply();
          }),
        );
        endTurn?.();
      },
      async release() {
        draft.end();
        endTurn?.();
        await use(({ release }) => release.run({ key, token }));
      },
    };
  }

  return async (key, leaseMs) => {
    const token = crypto.randomUUID();
    const answer = await use(({ find, claim }, now) => {
      // A duplicate only reads. Another process may still win between the two statements.
      const found = find.get({ key, now })?.answer;
      return found ?? (claim.run({ key, token, now, leaseMs }).changes > 0 ? 'claimed' : 'in_progress');
    }).catch((error: unknown) => {
      table = undefined;
      throw error;
    });
    if (answer !== 'claimed') return answer;
    void sweep();
    // Nothing renews the lease until the handler starts.
    await turns.wait(Math.min(leaseMs / 3, MAX_TURN_WAIT_MS));
    return hold(key, token, leaseMs);
  };
}

function onFile(path: string): SqliteInbox {
  let db: Database.Database | undefined;
  let claim: Claimer | undefined;
  return {
    async claim(key, leaseMs) {
      db ??= new Database(path);
      claim ??= createClaimer(db, () => db?.pragma('journal_mode = WAL'));
      return claim(key, leaseMs);
    },
    close: () => void db?.close(),
  };
}

/**
 * An inbox in the application's SQLite database, or in a file that it opens at first use. What a handler writes
 * through `transaction` commits with the record of the event, so it happens exactly once.
 *
 * @example
 * handleWebhook({ scheme: 'stripe', secret, inbox: sqliteInbox(db), scope: 'billing' }, (webhook, { transaction }) => {
 *   transaction.prepare('INSERT INTO payments (event_id) VALUES (?)').run(webhook.id);
 * });
 */
export function sqliteInbox(database: string | Database.Database): SqliteInbox {
  const path = typeof database === 'string' ? database.trim() : '';
  // Given no name, SQLite would quietly use a temporary file.
  if (path) return onFile(path === ':memory:' ? path : resolve(path));
  if (typeof database !== 'object' || typeof database?.pragma !== 'function' || database.readonly) {
    throw new TypeError(
      'sqliteInbox takes a better-sqlite3 Database that can be written, or the path of a file.',
    );
  }
  const claim = claimers.get(database) ?? createClaimer(database);
  claimers.set(database, claim);
  return { claim, close() {} };
}
