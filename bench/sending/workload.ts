import { createHmac } from 'node:crypto';

/** Requests in flight, for every contender. */
export const IN_FLIGHT = 64;

const key = Buffer.alloc(32, 7);

/** Every endpoint's secret, so that one receiver can check them all. */
export const secret: string = `whsec_${key.toString('base64')}`;

/** A Standard Webhooks signature, made without Hookseal. */
export function sign(id: string, timestamp: string, body: string | Buffer): string {
  return `v1,${createHmac('sha256', key).update(`${id}.${timestamp}.`).update(body).digest('base64')}`;
}

/** A time in milliseconds that every process on the machine reads alike. */
export function clock(): number {
  return Number(process.hrtime.bigint()) / 1e6;
}

/** An event of the benchmarks. */
export interface Order {
  type: string;
  data: object;
}

/** An order of about 1 KiB. Its type chooses one of `endpoints`. */
export function order(n: number, endpoints = 10): Order {
  const lines = Array.from({ length: 8 }, (_, line) => ({
    sku: `SKU-${n}-${line}`,
    title: 'Recycled notebook, dotted, 192 pages, slate grey',
    quantity: line + 1,
    price: 1299,
  }));
  return {
    type: `order.${n % endpoints}`,
    data: { id: n, currency: 'EUR', status: 'paid', note: 'Leave at the door. '.repeat(7), lines },
  };
}

/** Orders numbered from `start`. */
export function orders(count: number, endpoints = 10, start = 0): Order[] {
  return Array.from({ length: count }, (_, n) => order(start + n, endpoints));
}

/** Runs `work` on every item, `IN_FLIGHT` at a time. */
export async function inParallel<Item>(
  items: readonly Item[],
  work: (item: Item) => Promise<unknown>,
): Promise<void> {
  let next = 0;
  const lane = async (): Promise<void> => {
    while (next < items.length) await work(items[next++] as Item);
  };
  await Promise.all(Array.from({ length: IN_FLIGHT }, lane));
}

/** Runs `work` on the items a thousand at a time, in turn. */
export async function inBatches<Item>(
  items: readonly Item[],
  work: (batch: Item[]) => Promise<unknown>,
): Promise<void> {
  for (let start = 0; start < items.length; start += 1000) await work(items.slice(start, start + 1000));
}

/** How many a second `work` gets through. */
export async function perSecond(count: number, work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (count * 1000) / (performance.now() - start);
}

/** A promise that is fulfilled once `tick` has counted to `total`. */
export function countdown(total: number): { tick(count?: number): void; done: Promise<void> } {
  let left = total;
  const { promise: done, resolve: finish } = Promise.withResolvers<void>();
  return {
    done,
    tick(count = 1) {
      left -= count;
      if (left <= 0) finish();
    },
  };
}
