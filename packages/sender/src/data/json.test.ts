import { runInNewContext } from 'node:vm';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_DATA_BYTES, MAX_DATA_DEPTH, stringify, toJsonValue } from './json.ts';

const write = (data: unknown) => stringify(toJsonValue(data));
const refusal = (code: string, path: unknown) => expect.objectContaining({ code, path });

class Row {
  id = 7;
}

class Sealed {
  #id = 7;
  get id() {
    return this.#id;
  }
}

test('whatever JSON can hold is written as JSON.stringify writes it', async () => {
  await fc.assert(
    fc.property(fc.jsonValue({ stringUnit: 'binary' }), (value) => write(value) === JSON.stringify(value)),
    { seed: 1, numRuns: 500 },
  );
});

test('dates, toJSON, rows, absent fields and shared objects pass, and the input is left alone', () => {
  const shared = Object.freeze({ at: new Date(0), gone: undefined });
  const nested = { toJSON: () => ({ a: 1, toJSON: () => Number.NaN }) };
  const data = Object.freeze([
    shared,
    shared,
    new URL('https://a.example/'),
    new Row(),
    runInNewContext('({})'),
    nested,
  ]);
  expect(write(data)).toBe(JSON.stringify(data));
});

test('a key named __proto__ stays a key', () => {
  const data = Object.fromEntries([['__proto__', new Date(0)]]);
  expect(write(data)).toBe('{"__proto__":"1970-01-01T00:00:00.000Z"}');
});

test.each([
  [1n, 'a BigInt'],
  [Number.NaN, 'NaN'],
  [Number.NEGATIVE_INFINITY, '-Infinity'],
  [undefined, 'undefined'],
  [() => {}, 'a function'],
  [Symbol(), 'a symbol'],
  [new Map([[1, 2]]), 'an instance of Map'],
  [new Set([1]), 'an instance of Set'],
  [/a/, 'an instance of RegExp'],
  [Object.assign(new Error(), { code: 1 }), 'an instance of Error'],
  [Promise.resolve(), 'an instance of Promise'],
  [new Uint8Array(1), 'an instance of Uint8Array'],
  [Buffer.from('a'), 'binary data'],
  [new Sealed(), 'an instance of Sealed'],
  [new Date(Number.NaN), 'an invalid Date'],
  [{ toJSON: () => 1n }, 'a BigInt'],
])('refuses what JSON would lose, with its path (%#)', (value, what) => {
  const data = { before: { ok: [1] }, lines: [{}, { 'unit price': [0, value] }] };
  const path = 'data.lines[1]["unit price"][1]';
  expect(() => write(data)).toThrow(refusal('invalid_data', path));
  expect(() => write(data)).toThrow(`${path} is ${what},`);
});

test('refuses a cycle where it closes', () => {
  const order = { lines: [{}] };
  order.lines[0] = { order };
  expect(() => write(order)).toThrow(refusal('invalid_data', 'data.lines[0].order'));
});

test('the limit of depth is exact', () => {
  const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);
  expect(write(JSON.parse(nested(MAX_DATA_DEPTH)))).toBe(nested(MAX_DATA_DEPTH));
  expect(() => write(JSON.parse(nested(MAX_DATA_DEPTH + 1)))).toThrow(
    refusal('data_too_large', expect.any(String)),
  );
});

test('the limit of size is exact, and counts bytes', () => {
  const text = 'é'.repeat(MAX_DATA_BYTES / 2 - 1);
  expect(Buffer.byteLength(write(text))).toBe(MAX_DATA_BYTES);
  expect(() => write(`${text}a`)).toThrow(refusal('data_too_large', 'data'));
});

test('a small object that would expand to terabytes is refused without being expanded', () => {
  let bomb: unknown = 'a';
  for (let level = 0; level < 50; level++) bomb = [bomb, bomb];
  expect(() => write(bomb)).toThrow(refusal('data_too_large', 'data'));
});
