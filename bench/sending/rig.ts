import { type ChildProcess, execFileSync, fork } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Sender, Tenant } from '@hookseal/sender';
import { hasProgram, type PostgresServer, startPostgres } from '@hookseal/test-support';
import { buildSync } from 'esbuild';
import { connect } from './connect.ts';
import type { Arrivals } from './receiver-process.ts';
import type { Shift, ShiftReport } from './worker-process.ts';
import { IN_FLIGHT, inParallel, orders, secret } from './workload.ts';

/** The kinds of store. */
export type StoreName = 'SQLite' | 'PostgreSQL';

/** A sender on a new database. */
export interface Subject {
  database: string;
  sender: Sender;
  shop: Tenant;
  /** Publishes orders, spread over the endpoints. */
  fill(count: number): Promise<void>;
}

/** What the sending benchmarks run on: a receiver in another process, and databases with their default durability. */
export interface Rig {
  url: string;
  ca: string;
  postgres: PostgresServer | undefined;
  stores: StoreName[];
  open(store: StoreName, endpoints?: number): Promise<Subject>;
  /** Throws unless exactly `count` events have arrived since the last call, once each and rightly signed. */
  expectArrivals(count: number): Promise<Arrivals>;
  /** Runs workers in processes of their own, which start together. */
  runWorkers(workers: number, database: string, count?: number): Promise<ShiftReport[]>;
}

/** Runs a suite on a rig, and takes the rig down. */
export async function withRig(suite: (rig: Rig) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'hookseal-bench-'));
  const ca = makeCertificate(join(folder, 'receiver.pem'));
  const receiver = fork(join(import.meta.dirname, 'receiver-process.ts'), [join(folder, 'receiver.pem')]);
  const url = `https://127.0.0.1:${await reply<number>(receiver)}`;
  const postgres = hasProgram('postgres') ? await startPostgres() : undefined;
  if (!postgres) console.log('PostgreSQL is not installed, so its rows are left out.');
  const senders: Sender[] = [];
  const workerProgram = compileWorker();

  async function open(store: StoreName, endpoints = 10): Promise<Subject> {
    const database =
      store === 'SQLite' || !postgres
        ? join(folder, `${senders.length}.db`)
        : await postgres.createDatabase();
    const sender = connect(database, ca);
    senders.push(sender);
    const shop = sender.tenant('shop');
    await inParallel([...Array(endpoints).keys()], (n) =>
      shop.endpoints.create({ url: `${url}/${n}`, events: [`order.${n}`], secret }),
    );
    async function fill(count: number): Promise<void> {
      for (let start = 0; start < count; start += 10_000)
        await shop.publishMany(orders(Math.min(10_000, count - start), endpoints, start));
    }
    return { database, sender, shop, fill };
  }

  async function expectArrivals(count: number): Promise<Arrivals> {
    receiver.send('report');
    const arrivals = await reply<Arrivals>(receiver);
    const { unique, repeats, forged } = arrivals;
    if (unique === count && repeats + forged === 0) return arrivals;
    throw new Error(
      `Expected ${count} events, but got ${unique}, with ${repeats} repeats and ${forged} bad signatures.`,
    );
  }

  async function runWorkers(workers: number, database: string, count?: number): Promise<ShiftReport[]> {
    // They share the 64: a saturated Node server accepts hundreds of connections too slowly for the connect timeout.
    const shift = JSON.stringify({ database, ca, concurrency: IN_FLIGHT / workers, count } satisfies Shift);
    const children = Array.from({ length: workers }, () => fork(workerProgram, [shift]));
    await Promise.all(children.map(reply));
    for (const child of children) child.send('start');
    const reports = await Promise.all(children.map(reply<ShiftReport>));
    await expectArrivals(reports.reduce((sum, { delivered }) => sum + delivered, 0));
    return reports;
  }

  try {
    await suite({
      url,
      ca,
      postgres,
      stores: postgres ? ['SQLite', 'PostgreSQL'] : ['SQLite'],
      open,
      expectArrivals,
      runWorkers,
    });
  } finally {
    receiver.disconnect();
    await Promise.all(senders.map((sender) => sender.close()));
    await postgres?.stop();
    rmSync(folder, { recursive: true });
  }
}

/** Compiles the worker ahead, since Node's stripping of types would count towards its memory. */
function compileWorker(): string {
  const outfile = join(import.meta.dirname, '../node_modules/.cache/sending-worker.mjs');
  buildSync({
    entryPoints: [join(import.meta.dirname, 'worker-process.ts')],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    mainFields: ['module', 'main'],
    external: ['better-sqlite3', 'pg', 'undici'],
    banner: { js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);" },
  });
  return outfile;
}

/** Writes a key and its certificate to one file, and returns the certificate. */
function makeCertificate(path: string): string {
  const options =
    '-x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=bench -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', ['req', ...options.split(' '), '-keyout', path, '-out', path], { stdio: 'ignore' });
  const pem = readFileSync(path, 'utf8');
  return pem.slice(pem.indexOf('-----BEGIN CERTIFICATE'));
}

function reply<Message>(child: ChildProcess): Promise<Message> {
  return new Promise((resolve, reject) => {
    const exited = (): void => reject(new Error('A process ended without answering.'));
    child.once('disconnect', exited).once('message', (message) => {
      child.off('disconnect', exited);
      resolve(message as Message);
    });
  });
}
