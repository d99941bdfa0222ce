import { type Dialect, query } from '@hookseal/sender/store';

/** SQLite's own SQL. */
export const dialect: Dialect = {
  ddl: {
    key: 'integer',
    name: 'text',
    clustered: 'WITHOUT ROWID',
    churning: '',
    carrying: () => '',
    prelude: [
      'CREATE TABLE hookseal.sequence (taken integer NOT NULL)',
      'INSERT INTO hookseal.sequence VALUES (0)',
    ],
  },
  findMigrations: { sql: "SELECT 1 FROM sqlite_schema WHERE name = 'hookseal_migrations'" },
  *reserve(count) {
    const [row] = yield* query<{ taken: number }>(
      'UPDATE hookseal.sequence SET taken = taken + :count RETURNING taken',
      { count },
    );
    const first = Number(row?.taken) - count + 1;
    return Array.from({ length: count }, (_, index) => first + index);
  },
  // Other connections notice a commit by themselves.
  announce: () => [],
};
