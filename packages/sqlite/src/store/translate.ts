import type { Statement } from '@hookseal/sender/store';

/** A statement in SQLite's terms, for some rows of its batch. */
export interface Translated {
  text: string;
  /** What each `?` stands for: a column of the row at this offset or, with no offset, a parameter. */
  slots: { name: string; offset: number | undefined }[];
  /** Whether the row itself is returned if it changed something. `RETURNING` would double the statement's cost. */
  echoes: boolean;
}

/** Whether one run of a statement can take several rows of its batch. */
export function takesSeveral({ sql }: Statement): boolean {
  return sql.includes('{values}') && !sql.includes('{returning');
}

/** Fills in the marks of a shared statement, for `width` rows at a time. */
export function translate({ sql, batch }: Statement, width: number): Translated {
  const columns = Object.keys(batch?.columns ?? {});
  const rows = Array.from(
    { length: width },
    (_, offset) => `(${columns.map((name) => `@${offset}${name}`)})`,
  );
  const slots: Translated['slots'] = [];
  const text = sql
    .replaceAll('hookseal.', 'hookseal_')
    // A failure rolls back the whole job, so SQLite need not copy pages in order to undo the one statement.
    .replace(/^INSERT INTO/, 'INSERT OR FAIL INTO')
    .replace('{values}', `(${columns}) VALUES ${rows}`)
    // One writer at a time needs no row locks, and any other batch runs row by row.
    .replace(/\{(lock.*?|from|returning.*?)\}/g, '')
    .replace(/(?::|@(\d*))(\w+)/g, (_, offset: string | undefined, name: string) => {
      slots.push({ name, offset: offset === undefined ? undefined : Number(offset) });
      // SQLite plans afresh for each value of a bare parameter that could fit a partial index, or is a LIMIT.
      return '+?';
    });
  return { text, slots, echoes: sql.includes('{returning') };
}
