// A worker in a process of its own. Told to, it delivers a number of events, and reports what that took.
import { once } from 'node:events';
import { connect } from './connect.ts';
import { clock, countdown } from './workload.ts';

/** What a worker is told. With no `count`, it delivers all that is due. */
export interface Shift {
  database: string;
  ca: string;
  concurrency: number;
  count?: number | undefined;
}

/** What it reports. */
export interface ShiftReport {
  delivered: number;
  startedAt: number;
  endedAt: number;
  /** When half of `count` had been delivered. */
  halfwayAt: number;
  cpuMs: number;
  peakMegabytes: number;
}

const { database, ca, concurrency, count }: Shift = JSON.parse(String(process.argv[2]));
const sender = connect(database, ca);
await sender.ready();
process.on('disconnect', () => process.exit());
process.send?.('ready');
await once(process, 'message');

const target = countdown(count ?? 0);
let delivered = 0;
let peak = 0;
let halfwayAt = Number.NaN;
sender.on('delivered', () => {
  if (delivered++ % 500 === 0) peak = Math.max(peak, process.memoryUsage.rss());
  if (delivered * 2 === count) halfwayAt = clock();
  target.tick();
});
const startedAt = clock();
const cpuBefore = process.cpuUsage();
if (count === undefined) await sender.drain({ concurrency });
else {
  sender.startWorker({ concurrency });
  await target.done;
}
await sender.close();
const { user, system } = process.cpuUsage(cpuBefore);
const report: ShiftReport = {
  delivered,
  startedAt,
  halfwayAt,
  endedAt: clock(),
  cpuMs: (user + system) / 1000,
  peakMegabytes: peak / 1e6,
};
process.send?.(report, () => process.disconnect?.());
