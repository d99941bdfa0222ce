import { addresses } from '@hookseal/test-vectors';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addressRanges, isPublicAddress } from './address.ts';

describe('isPublicAddress', () => {
  test.each(addresses)('$address is public: $public ($why)', (vector) => {
    expect(isPublicAddress(vector.address)).toBe(vector.public);
  });

  test.each([
    '',
    'example.com',
    '8.8.8',
    '0x8.8.8.8',
    '010.8.8.8',
    ' 8.8.8.8',
    '2606:4700::1%eth0',
    undefined,
    8,
  ])('what is not an address in standard notation is not public: %j', (text) =>
    expect(isPublicAddress(text as string)).toBe(false),
  );

  test('NAT64 is judged by the address inside it, and the other embeddings are never public', async () => {
    await fc.assert(
      fc.property(fc.ipV4(), (ip) => {
        const hex = Buffer.from(ip.split('.').map(Number)).toString('hex');
        const groups = `${hex.slice(0, 4)}:${hex.slice(4)}`;
        expect(isPublicAddress(`64:ff9b::${groups}`)).toBe(isPublicAddress(ip));
        for (const embedded of [`::ffff:${ip}`, `::${groups}`, `2002:${groups}::1`, `64:ff9b:1::${groups}`]) {
          expect(isPublicAddress(embedded)).toBe(false);
        }
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe('addressRanges', () => {
  test('takes single addresses and CIDR blocks, and ignores spaces around them', () => {
    const has = addressRanges([' 10.1.0.0/16\r\n', 'FD00::1']);
    const asked = ['10.1.255.255', '10.2.0.0', 'fd00::1', 'fd00::2'];
    expect(asked.map(has)).toEqual([true, false, true, false]);
  });

  test('a range of one family takes in nothing of the other', () => {
    expect(addressRanges(['::/0'])('10.0.0.1')).toBe(false);
    expect(addressRanges(['0.0.0.0/0'])('::ffff:10.0.0.1')).toBe(false);
  });

  test.each(['localhost', '10.0.0.0/33', '10.0.0.0/', '::/129', '10.0.0.0/8,::1', ''])(
    'refuses %j',
    (range) => {
      expect(() => addressRanges([range])).toThrow(/egress\.allow takes IP addresses/);
    },
  );
});
