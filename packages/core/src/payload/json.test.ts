import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseJsonText } from './json.ts';

const settings = { seed: 20270102, numRuns: 500 };

test.each([
  ['9007199254740993', '9007199254740993'],
  ['[-9007199254740992, 9007199254740991]', ['-9007199254740992', 9007199254740991]],
  ['{"a":\n123456789012345678901234567890}', { a: '123456789012345678901234567890' }],
  ['[0.12345678901234567, 12345678901234567.5, 12345678901234567e2, 1e-0000000000000001]', null],
  ['["id: 9007199254740993", "\\" 9007199254740993", "\\\\", 1]', null],
  [
    '["\\\\", 9007199254740993, "\\"", 9007199254740993]',
    ['\\', '9007199254740993', '"', '9007199254740993'],
  ],
])('parses %s without rounding an integer', (text, expected) => {
  expect(parseJsonText(text)).toEqual(expected ?? JSON.parse(text));
});

test('refuses what JSON.parse refuses', () => {
  for (const text of ['{9007199254740993:1}', '09007199254740993'])
    expect(() => parseJsonText(text)).toThrow();
});

test('finds a long integer wherever it stands, and changes nothing else', async () => {
  const long = fc.bigInt({ min: 2n ** 53n, max: 10n ** 25n });
  const noise = fc.string({ unit: fc.constantFrom('"', '\\', '1', '9007199254740993', ' ', ':', 'é') });
  const property = fc.property(noise, long, noise, (before, integer, after) => {
    const text = `[${JSON.stringify(before)},${integer},${JSON.stringify(after)},-${integer}]`;
    expect(parseJsonText(text)).toEqual([before, `${integer}`, after, `-${integer}`]);
  });
  await fc.assert(property, settings);
});

test('gets through megabytes of digits and of escapes', () => {
  const digits = '7'.repeat(2_000_000);
  const escapes = '\\'.repeat(2_000_000);
  expect(parseJsonText(`[${digits},"${escapes}",${digits}.5]`)).toEqual([
    digits,
    escapes.slice(1e6),
    Infinity,
  ]);
});
