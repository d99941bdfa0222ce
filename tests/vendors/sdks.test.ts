import { createSigner, createVerifier } from '@hookseal/core';
import { generateSecret } from '@hookseal/core/testing';
import * as fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { testPublishedVectors } from './published-vectors.ts';
import { jsonBodies, RUNS, url } from './samples.ts';
import { sdks, shopifyApp } from './sdks.ts';

// Paddle's SDK allows 5 s, which a busy machine could take.
beforeAll(() => void vi.useFakeTimers({ toFake: ['Date'] }));
afterAll(() => void vi.useRealTimers());

const bodies = jsonBodies(() => ({ webhookTimestamp: Date.now() }));
const mismatch = { code: 'signature_mismatch' };

async function accepts(sdk, secret, body, headers) {
  try {
    return Boolean(await sdk.verify(secret, body, (name) => headers[name.toLowerCase()], headers));
  } catch {
    return false;
  }
}

describe.each(Object.entries(sdks))("%s's SDK", (scheme, sdk) => {
  test('accepts what we sign, and like us refuses it with a byte more', async () => {
    const { secret, signingKey } = await generateSecret(scheme);
    const signer = createSigner({ scheme, secret: signingKey, url });
    const verifier = createVerifier({ scheme, secret, url });
    const agrees = fc.property(bodies, async (body) => {
      const headers = await signer.sign({ body, id: 'id_1', type: 'orders/paid' });
      expect(await accepts(sdk, secret, body, headers)).toBe(true);
      expect((await verifier.verify({ headers, body })).payload).toEqual(JSON.parse(body));
      expect(await accepts(sdk, secret, `${body} `, headers)).toBe(false);
      await expect(verifier.verify({ headers, body: `${body} ` })).rejects.toMatchObject(mismatch);
    });
    await fc.assert(agrees, RUNS);
  });

  if (!sdk.sign) return;

  test('signs what we accept', async () => {
    const { secret } = await generateSecret(scheme);
    const verifier = createVerifier({ scheme, secret });
    const agrees = fc.property(bodies, async (body) => {
      const headers = await sdk.sign(secret, body);
      expect((await verifier.verify({ headers, body })).payload).toEqual(JSON.parse(body));
    });
    await fc.assert(agrees, RUNS);
  });
});

test.each(['standard', 'stripe'])("%s's SDK accepts our rotation under either secret", async (scheme) => {
  const secrets = [(await generateSecret(scheme)).secret, (await generateSecret(scheme)).secret];
  const headers = await createSigner({ scheme, secret: secrets }).sign({ body: '{}', id: 'id_1' });
  for (const secret of secrets) expect(await accepts(sdks[scheme], secret, '{}', headers)).toBe(true);
});

test("we read Shopify's headers without X- as its SDK does", async () => {
  const options = { scheme: 'shopify', secret: 'a-client-secret' };
  const body = '{"topic":"Product","action":"update"}';
  const headers = {
    'Shopify-Hmac-Sha256': (await createSigner(options).sign({ body }))['x-shopify-hmac-sha256'],
    'Shopify-Topic': 'Product',
    'Shopify-Webhook-Id': 'delivery-1',
    'Shopify-Event-Id': 'event-1',
    'Shopify-Shop-Domain': 'shop.example',
    'Shopify-Api-Version': 'unstable',
  };
  const rawRequest = new Request(url, { method: 'POST', headers });
  const theirs = await shopifyApp(options.secret).webhooks.validate({ rawBody: body, rawRequest });
  expect(theirs).toMatchObject({ valid: true, webhookType: 'events', webhookId: 'delivery-1' });
  expect(await createVerifier(options).verify({ headers, body })).toMatchObject({
    id: 'delivery-1',
    type: 'Product',
  });
});

testPublishedVectors();
