import type { Context } from '../context.ts';
import { deleteEvents } from '../publish/rows.ts';
import { batch, query, run, type Work } from '../store/statement.ts';
import { lockDeliveries } from './bulk.ts';
import { erase } from './clear.ts';
import { IS_DELIVERED } from './find.ts';

const BATCH_SIZE = 500;

/** One that was replayed lately has recent history, however old its event is. */
const selectExpired = batch(
  { seq: 'bigint' },
  `SELECT d.seq FROM hookseal.deliveries d WHERE d.seq = @seq AND ${IS_DELIVERED}
    AND NOT EXISTS (SELECT 1 FROM hookseal.attempts WHERE delivery = d.seq AND started_at >= :cutoff)`,
);

/** Deletes delivered history older than the retention, then the events that are left with no delivery. */
export async function prune(
  { session }: Context,
  retentionMs: number,
  signal?: AbortSignal,
): Promise<{ deliveries: number; events: number }> {
  /** Walks a table from its oldest row to the cutoff. Rows that must stay are passed once, not searched again. */
  async function sweep(
    table: string,
    remove: (rows: { seq: number }[], cutoff: number) => Work<number>,
  ): Promise<number> {
    let removed = 0;
    for (let after: number | undefined = 0; after !== undefined && !signal?.aborted;) {
      const from: number = after;
      const step = await session.write(function* (now) {
        const cutoff = now - retentionMs;
        const rows = yield* query<{ seq: number; created_at: number }>(
          `SELECT seq, created_at FROM hookseal.${table} WHERE seq > :from ORDER BY seq LIMIT ${BATCH_SIZE}`,
          { from },
        );
        const old = rows.filter((row) => row.created_at < cutoff);
        return { count: yield* remove(old, cutoff), last: old.at(-1)?.seq };
      });
      removed += step.count;
      after = step.last;
    }
    return removed;
  }

  if (retentionMs === Number.POSITIVE_INFINITY) return { deliveries: 0, events: 0 };
  const deliveries = await sweep('deliveries', function* (rows, cutoff) {
    const expired = yield* run<{ seq: number }>(selectExpired(rows, { cutoff }));
    yield* run(lockDeliveries(expired));
    // A replay may have come first.
    return yield* erase(yield* run<{ seq: number }>(selectExpired(expired, { cutoff })));
  });
  const events = await sweep('events', function* (rows) {
    return (yield* run(deleteEvents(rows))).length;
  });
  while (!signal?.aborted && (await session.write((now) => pruneActivity(now - retentionMs))));
  return { deliveries, events };
}

function* pruneActivity(cutoff: number): Work<boolean> {
  const rows = yield* query(
    `DELETE FROM hookseal.activity WHERE (tenant, minute) IN (
      SELECT tenant, minute FROM hookseal.activity WHERE minute < :minute LIMIT ${BATCH_SIZE}) RETURNING minute`,
    { minute: Math.floor(cutoff / 60_000) },
  );
  return rows.length > 0;
}
