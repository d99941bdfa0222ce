import type { Job, Statement, Value } from '@hookseal/sender/store';
import type { Database, Statement as Prepared } from 'better-sqlite3';
import { type Translated, takesSeveral, translate } from './translate.ts';

/** Rows are inserted this many at a time, which opens a table and its indexes once for them all. */
const WIDTH = 32;

interface Entry extends Translated {
  /** How many rows of a batch one run takes. */
  width: number;
  prepared: Prepared<Value[], Value[]>;
  /** Unset for a statement that returns no rows. */
  toRow: ((fields: Value[]) => object) | undefined;
}

/** Runs jobs on one connection, and keeps their prepared statements. */
export class Runner {
  readonly db: Database;
  /** The forms of each statement, widest first. */
  readonly #prepared = new Map<string, Entry[]>();

  constructor(db: Database) {
    this.db = db;
  }

  /** Runs a job between `begin` and `commit`, or `rollback` if it fails. */
  transact<Result>(begin: string, commit: string, rollback: string, job: Job<Result>): Result {
    this.execute({ sql: begin });
    try {
      const work = job(Date.now());
      let step = work.next([]);
      while (!step.done) {
        const { value } = step;
        step = work.next(
          Array.isArray(value) ? value.flatMap((one) => this.execute(one)) : this.execute(value),
        );
      }
      this.execute({ sql: commit });
      return step.value;
    } catch (error) {
      // After some errors, such as a full disk, SQLite has rolled back already.
      if (this.db.inTransaction) this.db.exec(rollback);
      throw error;
    }
  }

  /** Runs one statement, and returns its rows. */
  execute(statement: Statement): unknown[] {
    const { params, batch } = statement;
    const rows = batch?.rows ?? [undefined];
    const found: unknown[] = [];
    let at = 0;
    for (const { width, prepared, slots, echoes, toRow } of this.#formsOf(statement)) {
      for (; at + width <= rows.length; at += width) {
        const values = slots.map(
          ({ name, offset }) => (offset === undefined ? params : rows[at + offset])?.[name] ?? null,
        );
        if (toRow) for (const fields of prepared.all(...values)) found.push(toRow(fields));
        else if (prepared.run(...values).changes > 0 && echoes) found.push(rows[at]);
      }
    }
    return found;
  }

  #formsOf(statement: Statement): Entry[] {
    let forms = this.#prepared.get(statement.sql);
    if (forms) return forms;
    forms = (takesSeveral(statement) ? [WIDTH, 1] : [1]).map((width) => {
      const translated = translate(statement, width);
      const prepared = this.db.prepare<Value[], Value[]>(translated.text).safeIntegers(false);
      return {
        ...translated,
        width,
        prepared,
        toRow: prepared.reader ? rowMaker(prepared.raw()) : undefined,
      };
    });
    this.#prepared.set(statement.sql, forms);
    return forms;
  }
}

/** Names the fields of a statement's rows, which the driver does several times more slowly. */
function rowMaker(prepared: Entry['prepared']): (fields: Value[]) => object {
  const names = prepared.columns().map(({ name }) => name);
  const blank = Object.fromEntries(names.map((name): [string, unknown] => [name, null]));
  return (fields) => {
    const row = { ...blank };
    for (let index = 0; index < names.length; index++) row[names[index] as string] = fields[index];
    return row;
  };
}
