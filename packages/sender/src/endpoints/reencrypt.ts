import type { Context } from '../context.ts';
import { checkKey, writeKeyCheck } from '../store/set-up.ts';
import { batch, query, run } from '../store/statement.ts';

const BATCH_SIZE = 200;

const reseal = batch(
  { seq: 'bigint', sealed: 'text' },
  'UPDATE hookseal.endpoints SET sealed = @sealed {from} WHERE seq = @seq',
);

/** Moves every endpoint to the first key. The store asks for the old key until the last of them has moved. */
export async function rotateEncryptionKey({
  session,
  keyring,
}: Context): Promise<{ reencrypted: number; unreadable: number }> {
  const total = { reencrypted: 0, unreadable: 0 };
  for (let after: number | undefined = 0; after !== undefined;) {
    const from: number = after;
    const step = await session.write(function* () {
      yield* checkKey(keyring);
      const rows = yield* query<{ seq: number; id: string; sealed: string }>(
        `SELECT seq, id, sealed FROM hookseal.endpoints WHERE seq > :from ORDER BY seq LIMIT ${BATCH_SIZE} {lock}`,
        { from },
      );
      const stale = rows.filter(({ sealed }) => !keyring.isCurrent(sealed));
      const moved = stale.flatMap(({ seq, id, sealed }) => {
        const text = keyring.open(sealed, id);
        return text === undefined ? [] : { seq, sealed: keyring.seal(text, id) };
      });
      yield* run(reseal(moved));
      if (rows.length === 0) yield* writeKeyCheck(keyring);
      return { last: rows.at(-1)?.seq, moved: moved.length, stale: stale.length };
    });
    total.reencrypted += step.moved;
    total.unreadable += step.stale - step.moved;
    after = step.last;
  }
  return total;
}
