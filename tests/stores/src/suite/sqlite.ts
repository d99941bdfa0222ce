import { existsSync, writeFileSync } from 'node:fs';
import { sqliteStore } from '@hookseal/sqlite';
import Database from 'better-sqlite3';
import { sql } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { Kysely, sql as kyselySql, SqliteDialect } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { numbered, setUp, until } from '../harness.ts';

function connect(path) {
  const client = new Database(path);
  onTestFinished(() => client.close());
  client.exec('CREATE TABLE orders (n integer)');
  return client;
}

/** Each runs `publish` in a transaction that also inserts an order. */
const recipes = {
  'better-sqlite3': async (client, n, publish) =>
    client
      .transaction(() => {
        client.prepare('INSERT INTO orders VALUES (?)').run(n);
        publish(client);
      })
      .immediate(),
  async Drizzle(client, n, publish) {
    const db = drizzle(client);
    db.transaction(
      (tx) => {
        tx.run(sql`INSERT INTO orders VALUES (${n})`);
        publish(db.$client);
      },
      { behavior: 'immediate' },
    );
  },
  Kysely: (client, n, publish) =>
    new Kysely({ dialect: new SqliteDialect({ database: client }) }).transaction().execute(async (trx) => {
      await kyselySql`INSERT INTO orders VALUES (${n})`.execute(trx);
      publish(client);
    }),
};

export function sqliteOnly(database) {
  test.each(Object.keys(recipes))(
    'with %s, an event commits or rolls back with the application',
    async (name) => {
      const { db, sender, acme, server } = await setUp(database);
      const client = connect(db.path).defaultSafeIntegers();
      sender.startWorker({ pollSeconds: 3600 });
      const [lost, kept] = numbered(2);
      const failing = recipes[name](client, 0, (transaction) => {
        acme.publishSync(lost, { transaction });
        throw new Error('Out of stock.');
      });
      await expect(failing).rejects.toThrow('Out of stock.');
      await recipes[name](client, 1, (transaction) => acme.publishSync(kept, { transaction }));
      await until(() => expect(server.numbers()).toEqual([1]));
      expect(await db.sql('SELECT n FROM orders')).toEqual([{ n: 1 }]);
      expect((await acme.deliveries.list()).items).toHaveLength(1);
    },
  );

  test('publishSync works in the tick that made the sender', () => {
    const db = database();
    const acme = db.sender().tenant('acme');
    const client = connect(db.path);
    expect(
      client.transaction(() => acme.publishSync(numbered(1)[0], { transaction: client }))().duplicate,
    ).toBe(false);
  });

  test('a failure amid rows that are inserted together keeps none of them', async () => {
    const { db, acme, server } = await setUp(database);
    for (let n = 0; n < 40; n++) await acme.endpoints.create({ url: server.url, events: ['*'] });
    const client = connect(db.path).exec(`CREATE TRIGGER full BEFORE INSERT ON hookseal_queue
      WHEN (SELECT count(*) FROM hookseal_queue) = 20 BEGIN SELECT RAISE(FAIL, 'No room'); END`);
    const [event] = numbered(1);
    await expect(acme.publish(event)).rejects.toThrow('No room');
    client.transaction(() => {
      expect(() => acme.publishSync(event, { transaction: client })).toThrow('No room');
      client.exec('INSERT INTO orders VALUES (1)');
    })();
    expect(await db.sql('SELECT n FROM orders')).toEqual([{ n: 1 }]);
    for (const table of ['events', 'deliveries', 'queue'])
      expect(await db.sql(`SELECT 1 FROM hookseal.${table}`)).toEqual([]);
  });

  test('a transaction that could not roll the event back is refused', async () => {
    const { db, acme } = await setUp(database);
    const [event] = numbered(1);
    const client = connect(db.path);
    const elsewhere = connect(`${db.path}.other`);
    expect(() => acme.publishSync(event, { transaction: client })).toThrow(/inside db.transaction/);
    expect(elsewhere.transaction(() => acme.publishSync(event, { transaction: elsewhere }))).toThrow(
      /own file/,
    );
    await expect(acme.publish(event, { transaction: client })).rejects.toThrow(/publishSync/);
  });

  test('a lock held in this process is waited for, up to a limit', async () => {
    const { db, acme } = await setUp(database);
    const hasty = db.sender({ store: db.store({ lockTimeoutSeconds: 0.05 }) }).tenant('acme');
    const client = connect(db.path).exec('BEGIN IMMEDIATE');
    const waiting = acme.publishMany(numbered(1));
    await expect(hasty.publishMany(numbered(1))).rejects.toMatchObject({ code: 'store_unavailable' });
    client.exec('COMMIT');
    await waiting;
    expect((await acme.stats()).backlog).toBe(1);
  });

  test('a path that is no database is refused by name', async () => {
    const db = database();
    expect(() => sqliteStore('')).toThrow(/path/);
    await expect(db.sender({ store: db.store({ create: false }) }).ready()).rejects.toThrow(db.path);
    expect(existsSync(db.path)).toBe(false);
    await expect(db.sender({ store: sqliteStore(`${db.path}/missing/a.db`) }).ready()).rejects.toThrow(
      /directory does not exist/,
    );
    writeFileSync(db.path, 'These are notes, not a database.\n'.repeat(9));
    await expect(db.sender().ready()).rejects.toThrow(/not a database/);
  });

  test.each(['postgres://app:hunter2@localhost/app', 'file:hunter2.db'])(
    '%s is refused as a path, and not quoted',
    (url) => {
      expect(() => sqliteStore(url)).toThrow(/not a URL/);
      expect(() => sqliteStore(url)).not.toThrow(/hunter2/);
    },
  );
}
