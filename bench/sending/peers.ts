import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { Queue, Worker } from 'bullmq';
import { Redis } from 'ioredis';
import { PgBoss } from 'pg-boss';
import { Pool } from 'undici';
import type { Rig } from './rig.ts';
import { countdown, IN_FLIGHT, inBatches, inParallel, type Order, perSecond, sign } from './workload.ts';

type Post = (id: string, event: Order) => Promise<void>;

/** Gives a peer what a careful user would write: a signed POST with undici's `request`, on keep-alive connections. */
async function withPost(rig: Rig, count: number, run: (post: Post) => Promise<number>): Promise<number> {
  const pool = new Pool(rig.url, { connections: IN_FLIGHT, connect: { ca: rig.ca } });
  const rate = await run(async (id, { type, data }) => {
    const body = JSON.stringify({ type, timestamp: new Date().toISOString(), data });
    const timestamp = String(Math.floor(Date.now() / 1000));
    const headers = {
      'content-type': 'application/json',
      'webhook-id': id,
      'webhook-timestamp': timestamp,
      'webhook-signature': sign(id, timestamp, body),
    };
    const response = await pool.request({ method: 'POST', path: '/peer', headers, body });
    await response.body.dump();
    if (response.statusCode !== 204) throw new Error(`The receiver answered ${response.statusCode}.`);
  });
  await pool.close();
  await rig.expectArrivals(count);
  return rate;
}

/** Signed POSTs with no store: the limit. */
export function bare(rig: Rig, events: Order[]): Promise<number> {
  return withPost(rig, events.length, (post) =>
    perSecond(events.length, () => inParallel(events, (event) => post(randomUUID(), event))),
  );
}

/** BullMQ, adding in bulk, and keeping completed jobs as the others keep their history. */
export function bullmq(rig: Rig, redisUrl: string, events: Order[]): Promise<number> {
  return withPost(rig, events.length, async (post) => {
    const connection = new Redis(redisUrl, { maxRetriesPerRequest: null });
    await connection.flushall();
    const queue = new Queue<Order>('webhooks', { connection });
    const worker = new Worker<Order>('webhooks', (job) => post(String(job.id), job.data), {
      connection,
      concurrency: IN_FLIGHT,
    });
    const { tick, done } = countdown(events.length);
    worker.on('completed', () => tick());
    await worker.waitUntilReady();
    const rate = await perSecond(events.length, async () => {
      await inBatches(events, (batch) =>
        queue.addBulk(batch.map((data) => ({ name: 'send', data, opts: { attempts: 5 } }))),
      );
      await done;
    });
    await worker.close();
    await queue.close();
    await connection.quit();
    return rate;
  });
}

/** pg-boss, batched at every step. It loops on `fetch`, since `work` sleeps for 500 ms or more after a short batch. */
export function pgBoss(rig: Rig, databaseUrl: string, events: Order[]): Promise<number> {
  return withPost(rig, events.length, async (post) => {
    const boss = new PgBoss({ connectionString: databaseUrl, supervise: false, schedule: false });
    await boss.start();
    await boss.createQueue('webhooks');
    let left = events.length;
    // Two loops, so that one posts while the other waits for the database. The pool keeps 64 in flight.
    async function work(): Promise<void> {
      while (left > 0) {
        const jobs = await boss.fetch<Order>('webhooks', { batchSize: 500 });
        if (jobs.length === 0) {
          await setTimeout(5);
          continue;
        }
        await inParallel(jobs, (job) => post(job.id, job.data));
        await boss.complete(
          'webhooks',
          jobs.map(({ id }) => id),
        );
        left -= jobs.length;
      }
    }
    const publish = (): Promise<void> =>
      inBatches(events, (batch) =>
        boss.insert(
          'webhooks',
          batch.map((data) => ({ data, retryLimit: 4 })),
        ),
      );
    const rate = await perSecond(events.length, () => Promise.all([publish(), work(), work()]));
    await boss.stop({ graceful: false });
    return rate;
  });
}
