import { randomInt } from 'node:crypto';
import type { EndpointRow } from '../endpoints/row.ts';
import { skipWaiting } from '../endpoints/skip.ts';
import type { Destination } from '../profiles/index.ts';
import { batch, run, together, type Work } from '../store/statement.ts';
import { isLimited, type Limits, readAllowances, spend } from './limits.ts';

/** What a worker reads of an endpoint. */
export type Target = Limits & Pick<EndpointRow, 'id' | 'tenant' | 'sealed' | 'status' | 'retry'>;

/** A delivery that this worker holds, with all that is needed to send it. */
export type Claim = {
  delivery: number;
  endpoint: number;
  due_at: number;
  replay: number;
  attempts: number;
  id: string;
  destination: Destination;
  event_id: string;
  type: string;
  job_id: string | null;
  traceparent: string | null;
  created_at: number;
  data: string;
};

/** What a worker got from one endpoint. */
export interface Grant {
  endpoint: Target;
  claims: Claim[];
  /** When to ask again: 0 if more may be due already, and `undefined` if nothing is known to be coming. */
  againInMs: number | undefined;
  /** Work is due, and only a limit holds it back until then. */
  held: boolean;
}

/** How to claim. */
export interface ClaimTerms {
  leaseMs: number;
  /** Leaves what fell due after this time. */
  dueBy: number;
  /** An endpoint that cannot be decrypted is not claimed from, so that it spends no attempt. */
  isReadable(endpoint: Target): boolean;
}

const selectTargets = batch(
  { endpoint: 'bigint' },
  `SELECT seq, id, tenant, sealed, status, retry, max_concurrency, rate_limit, ordered
  FROM hookseal.endpoints WHERE seq = @endpoint`,
);

const SELECT_DUE = `SELECT q.delivery, q.endpoint, q.due_at, q.replay, q.attempts, d.id, d.destination,
    v.id AS event_id, v.type, v.job_id, v.traceparent, v.created_at, v.data
  FROM hookseal.queue q CROSS JOIN hookseal.deliveries d CROSS JOIN hookseal.events v
  WHERE d.seq = q.delivery AND v.seq = d.event AND q.due_at <= :dueBy`;
const selectOldest = batch(
  { endpoint: 'bigint', count: 'bigint' },
  `${SELECT_DUE} AND q.endpoint = @endpoint ORDER BY q.due_at, q.delivery LIMIT @count {lock q or skip}`,
);
const selectHead = batch({ head: 'bigint' }, `${SELECT_DUE} AND q.delivery = @head {lock q or skip}`);
const selectNextDue = batch(
  { seq: 'bigint' },
  'SELECT endpoint, due_at FROM hookseal.queue WHERE endpoint = @seq AND due_at > :now ORDER BY due_at LIMIT 1',
);
const takeLease = batch(
  { delivery: 'bigint' },
  'UPDATE hookseal.queue SET lease = :lease, due_at = :until {from} WHERE delivery = @delivery',
);
const takeOrderedLease = batch(
  { delivery: 'bigint' },
  'UPDATE hookseal.queue SET lease = :lease, due_at = :until, ordered = 1 {from} WHERE delivery = @delivery',
);

/** Leases up to `count` due deliveries of each endpoint. Only a result that bears `lease` will be recorded. */
export function* claim(
  wants: Map<number, number>,
  terms: ClaimTerms,
  now: number,
): Work<{ lease: number; grants: Grant[] }> {
  const dueBy = Math.min(terms.dueBy, now);
  const targets = yield* run<Target>(selectTargets(Array.from(wants.keys(), (endpoint) => ({ endpoint }))));
  const grants = new Map<number, Grant>();
  const open: Target[] = [];
  for (const endpoint of targets) {
    const more = endpoint.status !== 'active' && (yield* skipWaiting(endpoint.seq, now));
    grants.set(endpoint.seq, { endpoint, claims: [], againInMs: more ? 0 : undefined, held: false });
    if (endpoint.status === 'active' && terms.isReadable(endpoint)) open.push(endpoint);
  }
  const grantOf = (endpoint: number): Grant => grants.get(endpoint) as Grant;

  const allowances = yield* readAllowances(open.filter(isLimited), now, dueBy);
  const asks = open.map(({ seq }) => {
    const allowance = allowances.get(seq);
    const count = Math.min(wants.get(seq) ?? 0, allowance?.count ?? Number.POSITIVE_INFINITY);
    return { seq, endpoint: seq, count, head: allowance?.head ?? null, heldForMs: allowance?.heldForMs };
  });
  const oldest = yield* run<Claim>(
    selectOldest(
      asks.filter(({ count, head }) => count > 0 && head === null),
      { dueBy },
    ),
  );
  const heads = yield* run<Claim>(
    selectHead(
      asks.filter(({ head }) => head !== null),
      { dueBy },
    ),
  );
  for (const row of oldest.concat(heads)) grantOf(row.endpoint).claims.push(row);

  for (const { seq, count, heldForMs } of asks) {
    const grant = grantOf(seq);
    grant.held = heldForMs !== undefined;
    grant.againInMs = count > 0 && grant.claims.length === count ? 0 : heldForMs;
  }
  const dry = asks.filter(({ seq }) => grantOf(seq).againInMs === undefined);
  for (const next of yield* run<{ endpoint: number; due_at: number }>(selectNextDue(dry, { now }))) {
    grantOf(next.endpoint).againInMs = next.due_at - now;
  }

  const lease = randomInt(2 ** 47);
  const leasing = { lease, until: now + terms.leaseMs };
  yield* together([
    takeLease(oldest, leasing),
    takeOrderedLease(heads, leasing),
    spend([...grants.values()], now),
  ]);
  return { lease, grants: [...grants.values()] };
}
