import { fork } from 'node:child_process';
import { once } from 'node:events';
import { validRequest } from '@hookseal/core/testing';
import Database from 'better-sqlite3';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { outcomeOf, source } from './route.ts';

/** Starts `receiver.ts`, which ends with the test. */
export async function startReceiver(kind: string, place: string) {
  const child = fork(new URL('./receiver.ts', import.meta.url), [kind, place]);
  const exited = once(child, 'exit');
  const kill = async () => {
    child.kill('SIGKILL');
    await exited;
  };
  onTestFinished(kill);
  const [{ url }] = await Promise.race([
    once(child, 'message'),
    exited.then(() => Promise.reject(new Error('The receiver did not start.'))),
  ]);
  const started: string[] = [];
  child.on('message', (message: { started: string }) => started.push(message.started));
  const send = async (id: string, type = 'paid') =>
    fetch(url, await validRequest({ ...source, id, type }))
      .then(outcomeOf)
      .catch(() => 'no answer');
  return { child, kill, send, started };
}

/** Makes the table that receivers write to, which has no unique key. Resolves to a function that lists it. */
export async function createEffects(kind: string, place: string): Promise<() => Promise<string[]>> {
  const create = 'CREATE TABLE effects (id text)';
  const list = 'SELECT id FROM effects';
  if (kind === 'sqlite') {
    const db = new Database(place).exec(create);
    onTestFinished(() => void db.close());
    return async () => db.prepare<[], string>(list).pluck().all();
  }
  const pool = new pg.Pool({ connectionString: place });
  onTestFinished(() => pool.end());
  await pool.query(create);
  return async () => (await pool.query(list)).rows.map(({ id }) => id);
}
