import type { DeliveryFilter, DeliveryStatus, DryRun } from '../api/deliveries.ts';
import type { Context, Scope } from '../context.ts';
import { SenderError } from '../errors.ts';
import { checkChoices, checkFields, checkFlag } from '../options.ts';
import { batch, query, run, type Work } from '../store/statement.ts';
import { type DeliveryRow, describe } from './describe.ts';
import { countDeliveries, findDeliveries } from './find.ts';
import { FILTER_FIELDS, select } from './selection.ts';

/** Small enough that a transaction keeps nobody waiting. */
const BATCH_SIZE = 1000;

/** Replaying, clearing and pruning take this lock first, so that each sees what the others have done. */
export const lockDeliveries = batch(
  { seq: 'bigint' },
  'SELECT 1 FROM hookseal.deliveries WHERE seq = @seq {lock}',
);

/** A checked filter. */
export interface Bulk {
  filter: DeliveryFilter;
  statuses: DeliveryStatus[];
  dryRun: boolean;
}

/** Checks the filter of a replay or a clear. Its status may be any of `allowed`. */
export function readBulk(filter: DeliveryFilter & DryRun, allowed: readonly DeliveryStatus[]): Bulk {
  if (filter === undefined)
    throw new SenderError('invalid_option', 'Pass an id, or a filter: {} matches every dead letter.');
  checkFields('The filter', filter, [...FILTER_FIELDS, 'status', 'dryRun']);
  return {
    filter,
    statuses: checkChoices('status', filter.status ?? 'dead_letter', allowed),
    dryRun: checkFlag('dryRun', filter.dryRun),
  };
}

/** The delivery with this id, if the scope may see it and it has one of the statuses. */
export function* findOne(
  scope: Scope,
  id: unknown,
  statuses: readonly DeliveryStatus[],
  now: number,
  lock = false,
): Work<DeliveryRow | undefined> {
  const selection = typeof id === 'string' ? yield* select(scope, { deliveryId: id }) : undefined;
  if (!selection) return undefined;
  const seq = Number(selection.params.deliveryId);
  if (lock) yield* run(lockDeliveries([{ seq }]));
  return (yield* describe([seq], now)).find(({ status }) => statuses.includes(status));
}

/** The same, locked. Throws if there is none. */
export function* lockOne(
  scope: Scope,
  id: string,
  statuses: readonly DeliveryStatus[],
  now: number,
): Work<DeliveryRow> {
  const row = yield* findOne(scope, id, statuses, now, true);
  if (row) return row;
  const kind =
    statuses.length > 2
      ? 'delivery'
      : statuses.includes('skipped')
        ? 'dead letter or skipped delivery'
        : 'dead letter';
  throw new SenderError('not_found', `There is no ${kind} with that id.`);
}

/** Counts what a filter matches. */
export function countMatches(
  { session }: Context,
  scope: Scope,
  { filter, statuses }: Bulk,
): Promise<{ all: number; inactive: number }> {
  return session.read(function* (now) {
    const selection = yield* select(scope, filter);
    return selection ? yield* countDeliveries(selection, statuses, now) : { all: 0, inactive: 0 };
  });
}

/** Applies a change to every match that exists now, oldest first, in a transaction for each batch. */
export async function* changeMatches<Result>(
  { session }: Context,
  scope: Scope,
  { filter, statuses }: Bulk,
  change: (rows: DeliveryRow[], now: number) => Work<Result>,
): AsyncGenerator<Result> {
  const selection = await session.read(() => select(scope, filter));
  if (!selection) return;
  const [newest] = await session.read(() =>
    query<{ seq: number | null }>('SELECT max(seq) AS seq FROM hookseal.deliveries'),
  );
  const last = newest?.seq ?? 0;
  // Each search looks only a little further than the last got, or a rare status would be sought to the end each time.
  for (let after = 0, span = BATCH_SIZE; after < last;) {
    const window = {
      after,
      before: Math.min(after + span, last) + 1,
      order: 'ASC',
      limit: BATCH_SIZE,
    } as const;
    const numbers = await session.read((now) => findDeliveries(selection, statuses, window, now));
    const reached = numbers[BATCH_SIZE - 1] ?? window.before - 1;
    span = 2 * (reached - after);
    after = reached;
    if (numbers.length === 0) continue;
    yield await session.write(function* (now) {
      yield* run(lockDeliveries(numbers.map((seq) => ({ seq }))));
      const rows = yield* describe(numbers, now);
      return yield* change(
        rows.filter(({ status }) => statuses.includes(status)),
        now,
      );
    });
  }
}
