import { generateKeyPairSync, sign, verify } from 'node:crypto';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromDer, toDer } from './der.ts';

const hex = (text) => Buffer.from(text.replaceAll(' ', ''), 'hex');

test('agrees with OpenSSL in both directions', () => {
  const { privateKey, publicKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const data = Buffer.from('content');
  // About one signature in 128 has an integer that starts with a zero byte.
  for (let count = 0; count < 600; count++) {
    const der = sign('sha256', data, privateKey);
    const raw = fromDer(der);
    expect(verify('sha256', data, { key: publicKey, dsaEncoding: 'ieee-p1363' }, raw)).toBe(true);
    expect(Buffer.from(toDer(raw))).toEqual(der);
  }
});

test('drops leading zeros, and keeps a high bit from reading as a sign', () => {
  const raw = hex(`${'00'.repeat(31)}01 ${'00'.repeat(31)}80`);
  expect(Buffer.from(toDer(raw))).toEqual(hex('3007 020101 02020080'));
});

test.each([
  ['no bytes', ''],
  ['a needless zero', '3007 02020001 020101'],
  ['a negative integer', '3006 020180 020101'],
  ['a wrong length', '3007 020101 020101'],
  ['a byte after its end', '3006 020101 020101 00'],
  ['an integer of 33 bytes', `3026 0221${'01'.repeat(33)} 020101`],
])('refuses a signature with %s', (_, der) => {
  expect(fromDer(hex(der))).toBeUndefined();
});

test('refuses random bytes without throwing', async () => {
  const refuses = fc.property(
    fc.uint8Array({ maxLength: 300, size: 'max' }),
    (bytes) => fromDer(bytes) === undefined,
  );
  await fc.assert(refuses, { seed: 1 });
});
