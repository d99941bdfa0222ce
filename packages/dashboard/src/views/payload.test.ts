import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { prettyJson } from './payload.ts';

const ENTITIES: Record<string, string> = { quot: '"', '#39': "'", lt: '<', gt: '>', amp: '&' };
const shown = (json: string) =>
  String(prettyJson(json))
    .replace(/<\/?(b|i|var)>/g, '')
    .replace(/&(#?\w+);/g, (_, name) => ENTITIES[name] ?? '');

it('lays JSON out as JSON.stringify does', async () => {
  const property = fc.property(fc.jsonValue(), (value) => {
    expect(shown(JSON.stringify(value))).toBe(JSON.stringify(value, null, 2));
  });
  await fc.assert(property, { seed: 1 });
});

it('keeps large numbers, escapes and the order of keys as they were sent', () => {
  expect(shown('{"2":9007199254740993,"1":"a\\/b"}')).toBe('{\n  "2": 9007199254740993,\n  "1": "a\\/b"\n}');
});

it('spells out characters that would reorder the text', () => {
  expect(shown('"a\u202eb"')).toBe('"a\\u202eb"');
});
