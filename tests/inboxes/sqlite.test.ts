import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Claim } from '@hookseal/core';
import { createSender, generateEncryptionKey } from '@hookseal/sender';
import { type SqliteInboxTransaction, sqliteInbox, sqliteStore } from '@hookseal/sqlite';
import Database from 'better-sqlite3';
import * as fc from 'fast-check';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { startFiles } from './support/backends.ts';
import { ids, latch, route } from './support/route.ts';

type Transaction = SqliteInboxTransaction;

const files = await startFiles();
afterAll(files.stop);

const TABLE = 'CREATE TABLE effects (n INTEGER PRIMARY KEY, id TEXT UNIQUE)';
const INSERT = 'INSERT INTO effects (id) VALUES (?)';
const insert = (target: Pick<Transaction, 'prepare'>, id: string) => target.prepare(INSERT).run(id);
const list = (target: Pick<Transaction, 'prepare'>) =>
  target.prepare('SELECT id FROM effects ORDER BY n').pluck().all();

async function setUp(given: 'connection' | 'path' = 'connection') {
  const path = await files.place();
  const db = new Database(path).exec(TABLE);
  const inbox = sqliteInbox(given === 'path' ? path : db);
  onTestFinished(() => {
    inbox.close();
    db.close();
  });
  const take = async (key: string, leaseMs = 60_000) =>
    (await inbox.claim(key, leaseMs)) as Claim<Transaction>;
  return { path, db, inbox, take };
}

describe.each(['connection', 'path'] as const)('given a %s', (given) => {
  test('writes commit with the record, and a handler reads its own across an await', async () => {
    const { db, inbox } = await setUp(given);
    const { send } = route(inbox, async (transaction, id) => {
      insert(transaction, id);
      await setTimeout(1);
      expect([list(transaction), list(db)]).toEqual([[id], []]);
      if (id === 'bad') throw new Error('Failed.');
    });
    expect([await send('bad'), await send('a'), await send('a')]).toEqual([
      'handler_failed',
      'handled',
      'duplicate',
    ]);
    expect(list(db)).toEqual(['a']);
  });

  test('an awaiting handler holds up nothing, and its rollback takes nothing else with it', async () => {
    const { db, inbox } = await setUp(given);
    db.pragma('busy_timeout = 0');
    const [started, finish] = [latch(), latch()];
    const { send } = route(inbox, async (transaction, id) => {
      insert(transaction, id);
      if (id !== 'slow') return;
      insert(db, 'from the handler');
      started.open();
      await finish.opened;
      throw new Error('Failed.');
    });
    const slow = send('slow');
    await started.opened;
    insert(db, 'from elsewhere');
    expect([await send('slow'), await send('quick')]).toEqual(['in_progress', 'handled']);
    finish.open();
    expect([await slow, list(db)]).toEqual([
      'handler_failed',
      ['from the handler', 'from elsewhere', 'quick'],
    ]);
  });

  test("waits out the application's own open transaction", async () => {
    const { db, take, inbox } = await setUp(given);
    const claim = await take('a');
    insert(claim.transaction, 'a');
    db.exec('BEGIN IMMEDIATE');
    const completed = claim.complete();
    await setTimeout(30);
    db.exec('ROLLBACK');
    await completed;
    expect([list(db), await inbox.claim('a', 1000)]).toEqual([['a'], 'duplicate']);
  });
});

describe('concurrent handlers', () => {
  test('that only write all run at once', async () => {
    const { db, inbox } = await setUp();
    const everyone = latch();
    let running = 0;
    const { send } = route(inbox, async (transaction, id) => {
      insert(transaction, id);
      if (++running === 20) everyone.open();
      await everyone.opened;
      insert(transaction, `${id} again`);
    });
    expect(new Set(await Promise.all(ids(20).map(send)))).toEqual(new Set(['handled']));
    expect(list(db)).toHaveLength(40);
  });

  test.each([0, 2])('that read, wait %i ms and write take turns, and lose no update', async (waitMs) => {
    const { db, inbox } = await setUp();
    db.exec('CREATE TABLE counter AS SELECT 0 AS n');
    const { send } = route(inbox, async (transaction) => {
      const n = transaction.prepare('SELECT n FROM counter').pluck().get() as number;
      await (waitMs && setTimeout(waitMs));
      transaction.prepare('UPDATE counter SET n = ?').run(n + 1);
    });
    expect(new Set(await Promise.all(ids(10).map(send)))).toEqual(new Set(['handled']));
    expect(db.prepare('SELECT n FROM counter').pluck().get()).toBe(10);
  });

  test.each<[string, (transaction: Transaction) => unknown]>([
    ['rows', (transaction) => insert(transaction, `after ${list(transaction).length}`)],
    ['row id', (transaction) => insert(transaction, 'a').lastInsertRowid],
    ['count of changes', (transaction) => transaction.prepare('DELETE FROM effects').run().changes],
    ['free unique key', (transaction) => insert(transaction, 'other')],
  ])('commit nothing if the %s that they saw changed', async (_, handler) => {
    const { db, take } = await setUp();
    const claim = await take('a');
    handler(claim.transaction);
    insert(db, 'other');
    await expect(claim.complete()).rejects.toThrow(/has changed, so nothing was committed/);
    await claim.release();
    expect([list(db), await take('a')]).toEqual([['other'], expect.any(Object)]);
  });

  test('commit nothing once their key is lost', async () => {
    const { db, take } = await setUp();
    const old = await take('a', 1);
    insert(old.transaction, 'old');
    await setTimeout(10);
    await take('a');
    await expect(old.complete()).rejects.toThrow(/lease ran out/);
    expect(list(db)).toEqual([]);
  });
});

describe('transaction', () => {
  test('gives the results and errors that a real transaction gives', async () => {
    const statements = [
      INSERT,
      'INSERT OR IGNORE INTO effects (id) VALUES (?)',
      'REPLACE INTO effects (id) VALUES (?) RETURNING *',
      "INSERT OR FAIL INTO effects (id) VALUES ('z'), (?)",
      "UPDATE effects SET id = 'a' WHERE id > ?",
      'DELETE FROM effects WHERE id = ?',
      'SELECT * FROM effects WHERE id >= ?',
    ];
    const step = fc.tuple(fc.constantFrom(...statements), fc.constantFrom('a', 'b', 'c'));
    const script = fc.array(fc.array(step, { maxLength: 3 }), { maxLength: 12 });
    const perform = (target: Pick<Transaction, 'prepare' | 'transaction'>, groups: [string, string][][]) => {
      const one = ([sql, id]: [string, string]) => {
        const statement = target.prepare(sql);
        return statement.reader ? statement.all(id) : statement.run(id).changes;
      };
      return groups.map((group) => {
        try {
          return group.length === 1 ? group.map(one) : target.transaction(() => group.map(one))();
        } catch (error) {
          return String(error);
        }
      });
    };
    const property = fc.property(script, async (groups) => {
      const [db, model] = [new Database(':memory:').exec(TABLE), new Database(':memory:').exec(TABLE)];
      const claim = (await sqliteInbox(db).claim('a', 60_000)) as Claim<Transaction>;
      expect(perform(claim.transaction, groups)).toEqual(model.transaction(perform)(model, groups));
      await claim.complete();
      expect(list(db)).toEqual(list(model));
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });

  test('is not misled by parameters, rows or modes that change afterwards', async () => {
    const { db, take } = await setUp();
    const { transaction, complete } = await take('a');
    const values = { id: Buffer.from('a') };
    const add = transaction.prepare('INSERT INTO effects (id) VALUES (CAST(@id AS TEXT))');
    add.run(values);
    values.id.write('b');
    add.run(values);
    const select = transaction.prepare<[], { id: string }>('SELECT id FROM effects');
    for (const row of select.iterate()) row.id = 'changed';
    expect(select.raw().all()).toEqual([['a'], ['b']]);
    transaction.prepare(INSERT).bind('c').run();
    await complete();
    expect(list(db)).toEqual(['a', 'b', 'c']);
  });

  test.each(['complete', 'release'] as const)('refuses use after %s', async (end) => {
    const { db, take } = await setUp();
    const claim = await take('a');
    const statement = claim.transaction.prepare(INSERT);
    await claim[end]();
    expect(() => statement.run('late')).toThrow(/has ended/);
    expect(() => claim.transaction.atCommit(() => {})).toThrow(/has ended/);
    expect(list(db)).toEqual([]);
  });

  test.each<[string, (transaction: Transaction, db: Database.Database) => unknown, RegExp]>([
    ['COMMIT', (t) => t.prepare('/* now */ commit').run(), /inbox ends this transaction/],
    ['ROLLBACK in a script', (t) => t.exec("SELECT ';'; ROLLBACK; DELETE FROM effects"), /inbox ends this/],
    [
      'an error that rolls back',
      (t) => t.exec("INSERT OR ROLLBACK INTO effects (id) VALUES ('a')"),
      /UNIQUE/,
    ],
    ["the connection's write in a batch", (t, db) => t.transaction(() => insert(db, 'b'))(), /not db's/],
    ['an async atCommit', (t) => t.atCommit(async (db) => insert(db, 'b')), /synchronous/],
    ['too many separate writes', (t) => ids(1100).map((id) => insert(t, id)), /Wrap the loop/],
  ])('is not acknowledged after %s, even if the handler catches the error', async (_, misstep, cause) => {
    const { db, take } = await setUp();
    const { transaction, complete } = await take('a');
    insert(transaction, 'a');
    expect(() => misstep(transaction, db)).toThrow(cause);
    await expect(complete()).rejects.toThrow(cause);
    expect(list(db)).toEqual([]);
  });

  test.each(['RETURNING', 'SELECT', 'a batch'])(
    'commits the random ids and times that it gave by %s',
    async (how) => {
      const { db, take } = await setUp();
      db.exec(`CREATE TABLE orders (
      id DEFAULT (hex(randomblob(16))), n DEFAULT (random() % 1000000), day,
      at DEFAULT (strftime('%Y-%m-%d %H:%M:%f')), stamp DEFAULT CURRENT_TIMESTAMP, exact DEFAULT (unixepoch('subsec')));
      CREATE INDEX by_day ON orders (date(day))`);
      const { transaction, complete } = await take('a');
      const add = "INSERT INTO orders (day) VALUES ('2020-01-02 03:04'), ('2020-01-02 05:06')";
      const read = () => transaction.exec(add).prepare('SELECT * FROM orders').all();
      const ways = {
        RETURNING: () => transaction.prepare(`${add} RETURNING *`).all(),
        SELECT: read,
        'a batch': transaction.transaction(read),
      };
      const seen = ways[how as keyof typeof ways]();
      await setTimeout(how === 'SELECT' ? 1100 : 5);
      await complete();
      expect(db.prepare('SELECT * FROM orders').all()).toEqual(seen);
      db.exec(add);
      expect(
        db
          .prepare(
            "SELECT count(DISTINCT id), typeof(n), typeof(unixepoch()) FROM orders WHERE date(day) = '2020-01-02'",
          )
          .raw()
          .get(),
      ).toEqual([4, 'integer', 'integer']);
      expect(db.pragma('integrity_check', { simple: true })).toBe('ok');
    },
  );

  test("wraps only the functions that a handler's SQL or the schema names", async () => {
    const { db, take } = await setUp();
    db.exec(`CREATE TABLE days (date, time, stamp DEFAULT CURRENT_TIMESTAMP, n AS (julianday(date)) STORED);
      CREATE INDEX by_date ON days (date(date));
      CREATE TEMP TRIGGER fill AFTER INSERT ON days BEGIN UPDATE days SET time = hex(RandomBlob (8)); END`);
    const { transaction, complete } = await take('a');
    const seen = transaction.transaction(() => {
      transaction.exec('INSERT INTO days (date) VALUES (2460000 + abs(random() % 1000))');
      return transaction.prepare('SELECT * FROM days').all();
    })();
    await complete();
    expect(db.prepare('SELECT * FROM days').all()).toEqual(seen);
    const wrapped = db.prepare('SELECT name FROM pragma_function_list WHERE NOT builtin').pluck().all();
    expect(wrapped).toEqual(expect.arrayContaining(['current_timestamp', 'random', 'randomblob']));
    for (const name of ['date', 'time', 'datetime', 'strftime']) expect(wrapped).not.toContain(name);
    expect(db.pragma('integrity_check', { simple: true })).toBe('ok');
  });

  test('lets a handler read while the application iterates', async () => {
    const { db, take } = await setUp();
    insert(db, 'first');
    const { transaction, complete } = await take('a');
    const rows = db.prepare('SELECT * FROM effects').iterate();
    expect(list(transaction)).toEqual(['first']);
    rows.return?.();
    await complete();
  });

  test('runs a batch of any size twice, and no more', async () => {
    const { db, take } = await setUp();
    let calls = 0;
    db.function('counted', (id) => ++calls && id);
    const { transaction, complete } = await take('a');
    const add = transaction.prepare('INSERT INTO effects (id) VALUES (counted(?))');
    transaction.transaction((all: string[]) => all.map((id) => add.run(id)))(ids(5000));
    await complete();
    expect([list(db).length, calls]).toEqual([5000, 10_000]);
  });

  test("atCommit joins the application's own statements to the commit", async () => {
    const { db, inbox } = await setUp();
    const add = db.prepare(INSERT);
    const { send } = route(inbox, (transaction, id) => {
      const result = insert(transaction, id);
      insert(db, `beside ${id}`);
      transaction.atCommit(() => add.run(`row ${result.lastInsertRowid}`));
      if (id === 'bad') transaction.atCommit(() => add.run(id));
    });
    expect([await send('a'), await send('bad')]).toEqual(['handled', 'handler_failed']);
    expect(list(db)).toEqual(['beside a', 'a', 'row 2', 'beside bad']);
  });

  test('takes a published event with it', async () => {
    const { path, inbox } = await setUp();
    const sender = createSender({
      profile: 'standard',
      store: sqliteStore(path),
      encryptionKey: generateEncryptionKey(),
    });
    onTestFinished(() => sender.close());
    await sender.ready();
    const acme = sender.tenant('acme');
    const event = (id: string) => ({ type: 'order.paid', data: {}, idempotencyKey: id });
    const { send } = route(inbox, (transaction, id) => {
      if (id.includes('at commit'))
        transaction.atCommit((db) => acme.publishSync(event(id), { transaction: db }));
      else acme.publishSync(event(id), { transaction });
      if (id.includes('bad')) throw new Error('Failed.');
    });
    const all = ['good', 'good at commit', 'bad', 'bad at commit'];
    expect(await Promise.all(all.map(send))).toEqual([
      'handled',
      'handled',
      'handler_failed',
      'handler_failed',
    ]);
    expect((await acme.publishMany(all.map(event))).map(({ duplicate }) => duplicate)).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });
});

describe('storage', () => {
  test("syncs its commit, and leaves the connection's settings as they were", async () => {
    const { db, take } = await setUp();
    db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA busy_timeout = 1234');
    const setting = (name: string) => db.pragma(name, { simple: true });
    const { transaction, complete } = await take('a');
    let during: unknown;
    transaction.atCommit(() => {
      during = setting('synchronous');
    });
    await complete();
    expect([during, ...['synchronous', 'busy_timeout', 'user_version'].map(setting)]).toEqual([
      2, 1, 1234, 0,
    ]);
  });

  test('leaves settings that the application changes between events', async () => {
    const { db, take } = await setUp();
    for (const wanted of [
      [1, 1234],
      [3, 50],
      [0, 7],
    ]) {
      db.exec(`PRAGMA synchronous = ${wanted[0]}; PRAGMA busy_timeout = ${wanted[1]}`);
      await (await take(String(wanted))).complete();
      expect(['synchronous', 'busy_timeout'].map((name) => db.pragma(name, { simple: true }))).toEqual(
        wanted,
      );
    }
  });

  test('a set-up that failed is tried again', async () => {
    const folder = await files.place();
    const inbox = sqliteInbox(join(folder, 'inbox.db'));
    onTestFinished(inbox.close);
    const { send, causes } = route(inbox, () => {});
    expect([await send('a'), causes[0]]).toEqual([
      'inbox_unavailable',
      expect.stringMatching(/directory does not exist/),
    ]);
    mkdirSync(folder);
    expect(await send('a')).toBe('handled');
  });

  test('opens format 1, and refuses a later one', async () => {
    const { db, inbox, path } = await setUp();
    db.exec(`CREATE TABLE hookseal_inbox (key TEXT PRIMARY KEY, token TEXT, expires_at INTEGER NOT NULL) WITHOUT ROWID;
      CREATE TABLE hookseal_inbox_format AS SELECT 1 AS version;
      INSERT INTO hookseal_inbox VALUES ('a', NULL, ${Date.now() + 3_600_000})`);
    expect(await inbox.claim('a', 1000)).toBe('duplicate');
    db.exec('UPDATE hookseal_inbox_format SET version = 2');
    const later = sqliteInbox(path);
    onTestFinished(later.close);
    await expect(later.claim('a', 1000)).rejects.toThrow(/format 2.*Upgrade/);
  });

  test('keeps keys for 35 days, and deletes old ones in batches', async () => {
    const { db, take, path } = await setUp();
    await (await take('kept')).complete();
    const one = (sql: string) => db.prepare(sql).pluck().get() as number;
    expect((one('SELECT expires_at FROM hookseal_inbox') - Date.now()) / 86_400_000).toBeCloseTo(35);
    db.prepare('INSERT INTO hookseal_inbox SELECT value, NULL, 1 FROM json_each(?)').run(
      JSON.stringify(ids(1200)),
    );
    const restarted = sqliteInbox(path);
    onTestFinished(restarted.close);
    for (const left of [700, 200, 0]) {
      await restarted.claim(`new ${left}`, 1000);
      expect(one('SELECT count(*) FROM hookseal_inbox WHERE expires_at = 1')).toBe(left);
    }
    expect(await restarted.claim('kept', 1000)).toBe('duplicate');
  });

  test.each([undefined, null, '', ' ', {}])('sqliteInbox(%o) throws at set-up', (database) => {
    expect(() => sqliteInbox(database as never)).toThrow(/takes a better-sqlite3 Database/);
  });
});
