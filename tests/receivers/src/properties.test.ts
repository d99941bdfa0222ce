import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { routes } from './adapters.ts';
import { NOW, receiver, signed } from './client.ts';

const settings = { seed: 20270102, numRuns: 40 };
const headerText = fc.string({
  unit: fc
    .integer({ min: 32, max: 255 })
    .map(String.fromCharCode)
    .filter((c) => c !== '\x7f'),
});
const header = (...likely) => fc.oneof(fc.constantFrom(undefined, ...likely), headerText);
const unsigned = fc.record({
  'content-type': header(
    'application/json',
    'application/x-www-form-urlencoded',
    'multipart/form-data; boundary=x',
  ),
  'content-encoding': header('gzip', 'deflate', 'br'),
  'x-agovena-delivery': header(),
});
const body = fc.oneof(
  fc.uint8Array(),
  fc.json().map((text) => Buffer.from(text)),
  fc.uint8Array().map((tail) => Uint8Array.of(0x1f, 0x8b, 8, ...tail)),
);

describe.each(routes)('$name', ({ mount }) => {
  test('refuses any headers and bytes with a 4xx', async () => {
    const { post, webhooks } = await receiver(mount);
    const claims = fc.record({
      'x-agovena-signature': header(`v1=${'0'.repeat(64)}`, 'v1='),
      'x-agovena-timestamp': header(`${NOW}`, `${NOW}`, '9'.repeat(400)),
    });
    const property = fc.property(
      body,
      unsigned,
      claims,
      fc.boolean(),
      async (body, some, others, chunked) => {
        expect((await post({ body, headers: { ...some, ...others }, chunked })).status).toBe(401);
      },
    );
    await fc.assert(property, settings);
    expect(webhooks).toEqual([]);
  });

  test('never answers 5xx to anything that is signed', async () => {
    const { post } = await receiver(mount);
    const property = fc.property(body, unsigned, async (body, headers) => {
      expect([200, 400]).toContain((await post(signed(body, { headers }))).status);
    });
    await fc.assert(property, settings);
  });
});
