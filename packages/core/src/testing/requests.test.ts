import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { handleWebhook } from '../fetch/index.ts';
import { createVerifier, schemeNames, WebhookError } from '../index.ts';
import { generateSecret, staleRequest, tamperedRequest, validRequest } from './index.ts';

const settings = { seed: 20270102, numRuns: 60 };
const url = 'https://app.example/hook';
const now = () => 1_800_000_000_000;
const timeless = ['github', 'shopify', 'twilio', 'square', 'lemonsqueezy', 'razorpay', 'mollie'];

describe.each(schemeNames)('%s', async (scheme) => {
  const { secret, signingKey } = await generateSecret(scheme);
  const verifier = createVerifier({ scheme, secret, url, now });
  const signing = { scheme, secret: signingKey, url, now };
  const codeOf = (request) =>
    verifier.verify(request).then(
      () => 'accepted',
      (error) => (error instanceof WebhookError ? error.code : error),
    );

  test('accepts a valid test request, and refuses a tampered and a stale one', async () => {
    expect(await codeOf(await validRequest(signing))).toBe('accepted');
    expect(await codeOf(await validRequest({ ...signing, body: { note: 'é' } }))).toBe('accepted');
    expect(await codeOf(await tamperedRequest(signing))).toBe('signature_mismatch');
    if (timeless.includes(scheme)) await expect(staleRequest(signing)).rejects.toThrow(/no window/);
    else expect(await codeOf(await staleRequest(signing))).toBe('timestamp_too_old');
  });

  test('makes a new event each time', async () => {
    const handler = handleWebhook({ scheme, secret, url, now }, () => {});
    for (let count = 0; count < 2; count++) {
      const response = await handler(new Request(url, await validRequest(signing)));
      expect(await response.json()).toMatchObject({ ok: true, duplicate: false });
    }
  });

  test('no change to a byte of the body verifies', async () => {
    const { headers, body } = await validRequest({
      ...signing,
      id: 'a1',
      body: { id: 'a1', amount: '1200' },
    });
    const property = fc.property(
      fc.nat(body.length - 1),
      fc.integer({ min: 1, max: 255 }),
      async (at, flip) => {
        const changed = Buffer.from(body);
        changed[at] ^= flip;
        expect(await codeOf({ headers, body: changed })).toBe('signature_mismatch');
      },
    );
    await fc.assert(property, settings);
  });

  test('no change to a signed time or id verifies', async () => {
    const request = await validRequest({ ...signing, id: 'signed-id' });
    const changes = [
      ['1800000000', '1800000001'],
      ...(scheme === 'standard' ? [['signed-id', 'other-id']] : []),
    ];
    for (const [from, to] of changes) {
      const changed = JSON.parse(JSON.stringify(request).replace(from, to));
      expect(await codeOf(changed)).toBe(timeless.includes(scheme) ? 'accepted' : 'signature_mismatch');
    }
  });

  test('no headers make it throw anything but a refusal', async () => {
    const { headers } = await validRequest(signing);
    const mangled = Object.entries(headers).map(([name, value]) => [
      name,
      fc.oneof(
        fc.constant(value),
        fc.string({ unit: 'binary' }),
        fc.nat(99).map((at) => value.slice(0, at)),
      ),
    ]);
    const property = fc.property(
      fc.record(Object.fromEntries(mangled)),
      fc.uint8Array(),
      async (headers, body) => {
        expect(await codeOf({ headers, body })).toMatch(/_header$|^timestamp_|^signature_mismatch$/);
      },
    );
    await fc.assert(property, settings);
  });
});
