import { batch, type RowsOf, type Statement } from '../store/statement.ts';
import type { Outcome } from './settle.ts';

/** `trailing` counts the failures after the batch's last success. */
const updateHealth = batch(
  { endpoint: 'bigint', successes: 'bigint', failures: 'bigint', trailing: 'bigint' },
  `UPDATE hookseal.health SET successes = successes + @successes, failures = failures + @failures,
    streak = CASE WHEN @successes > 0 THEN 0 ELSE streak END + @trailing,
    failing_since = CASE WHEN @trailing = 0 THEN NULL
      WHEN @successes = 0 AND failing_since IS NOT NULL THEN failing_since ELSE :now END,
    last_success_at = CASE WHEN @successes > 0 THEN :now ELSE last_success_at END,
    last_failure_at = CASE WHEN @failures > 0 THEN :now ELSE last_failure_at END
  {from} WHERE endpoint = @endpoint`,
);
const addActivity = batch(
  {
    tenant: 'text',
    minute: 'bigint',
    delivered: 'bigint',
    failed: 'bigint',
    duration_ms: 'bigint',
    max_duration_ms: 'bigint',
    latency_ms: 'bigint',
  },
  `INSERT INTO hookseal.activity AS a {values} ON CONFLICT (tenant, minute) DO UPDATE SET
    delivered = a.delivered + excluded.delivered, failed = a.failed + excluded.failed,
    duration_ms = a.duration_ms + excluded.duration_ms, latency_ms = a.latency_ms + excluded.latency_ms,
    max_duration_ms = CASE WHEN excluded.max_duration_ms > a.max_duration_ms
      THEN excluded.max_duration_ms ELSE a.max_duration_ms END`,
);

type Counters<Batch extends (rows: never) => Statement, Key extends string = never> = Record<
  Exclude<keyof RowsOf<Batch>[number], Key>,
  number
> &
  Record<Key, string>;

/** The statements that add outcomes to each endpoint's health, and to the totals by the minute. */
export function tally(outcomes: Outcome[], now: number): Statement[] {
  const health = new Map<number, Counters<typeof updateHealth>>();
  const activity = new Map<string, Counters<typeof addActivity, 'tenant'>>();
  const minute = Math.floor(now / 60_000);

  for (const { claim, endpoint, startedAt, result } of outcomes) {
    const success = result.failureCode === null ? 1 : 0;
    const own = health.getOrInsertComputed(endpoint.seq, () => ({
      endpoint: endpoint.seq,
      successes: 0,
      failures: 0,
      trailing: 0,
    }));
    own.successes += success;
    own.failures += 1 - success;
    own.trailing = success ? 0 : own.trailing + 1;

    for (const tenant of ['', endpoint.tenant]) {
      const totals = activity.getOrInsertComputed(tenant, () => ({
        tenant,
        minute,
        delivered: 0,
        failed: 0,
        duration_ms: 0,
        max_duration_ms: 0,
        latency_ms: 0,
      }));
      totals.delivered += success;
      totals.failed += 1 - success;
      totals.duration_ms += result.durationMs;
      totals.max_duration_ms = Math.max(totals.max_duration_ms, result.durationMs);
      totals.latency_ms += success * Math.max(0, startedAt + result.durationMs - claim.created_at);
    }
  }
  // Every worker locks these rows in the same order, so that none deadlocks.
  return [
    updateHealth(
      [...health.values()].sort((a, b) => a.endpoint - b.endpoint),
      { now },
    ),
    addActivity([...activity.values()].sort((a, b) => (a.tenant < b.tenant ? -1 : 1))),
  ];
}
