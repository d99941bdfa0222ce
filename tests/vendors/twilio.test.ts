import { parse } from 'node:querystring';
import { createSigner, createVerifier } from '@hookseal/core';
import { handleWebhook } from '@hookseal/core/fetch';
import * as fc from 'fast-check';
import twilio from 'twilio';
import { describe, expect, test } from 'vitest';
import { jsonBodies, RUNS } from './samples.ts';

const scheme = 'twilio';
const secret = '0123456789abcdef0123456789abcdef';
const url = 'https://receiver.example/sms';
const SETTINGS = 'x-twilio-webhooks-signature-settings';
const mismatch = { code: 'signature_mismatch' };

// Few names and values, so that both repeat.
const text = fc.oneof(fc.constantFrom('', 'a', 'B', '+1 555'), fc.string({ unit: 'grapheme' }));
const forms = fc
  .array(fc.tuple(fc.constantFrom('To', 'to', 'Body', 'MediaUrl10', 'MediaUrl2', 'é'), text))
  .map((fields) => new URLSearchParams(fields).toString());

describe.each([
  { algorithm: 'HMAC_SHA1', keyId: undefined, settings: {} },
  { algorithm: 'HMAC_SHA256', keyId: 'key_1', settings: { [SETTINGS]: 'key=key_1,algorithm=HMAC_SHA256' } },
])("$algorithm, against Twilio's SDK", ({ algorithm, keyId, settings }) => {
  const verifier = createVerifier({ scheme, secret, url });
  const theirs = (signedUrl, fields) => ({
    ...settings,
    'x-twilio-signature': twilio.getExpectedTwilioSignature(secret, signedUrl, fields, algorithm),
  });

  test('each accepts a form that the other signs', async () => {
    const signer = createSigner({ scheme, secret, url, keyId });
    const agrees = fc.property(forms, async (body) => {
      const ours = await signer.sign({ body });
      expect(ours).toEqual(theirs(url, parse(body)));
      expect(twilio.validateRequest(secret, ours['x-twilio-signature'], url, parse(body), algorithm)).toBe(
        true,
      );
      expect((await verifier.verify({ headers: theirs(url, parse(body)), body })).payload).toEqual({
        ...parse(body),
      });
    });
    await fc.assert(agrees, { ...RUNS, numRuns: 100 });
  });

  test('each accepts JSON that the other signs through bodySHA256', async () => {
    const agrees = fc.property(jsonBodies(), async (body) => {
      const called = `${url}?bodySHA256=${twilio.getExpectedBodyHash(body)}`;
      const ours = await createSigner({ scheme, secret, url: called, keyId }).sign({ body });
      expect(
        twilio.validateRequestWithBody(secret, ours['x-twilio-signature'], called, body, algorithm),
      ).toBe(true);
      const request = { headers: theirs(called, {}), body, url: called };
      expect((await verifier.verify(request)).payload).toEqual(JSON.parse(body));
      await expect(verifier.verify({ ...request, body: `${body} ` })).rejects.toMatchObject(mismatch);
    });
    await fc.assert(agrees, RUNS);
  });

  test('a signature of the other algorithm than the request names is refused', async () => {
    const headers = { ...theirs(url, {}), [SETTINGS]: keyId ? undefined : 'key=key_1,algorithm=HMAC_SHA256' };
    await expect(verifier.verify({ headers, body: '' })).rejects.toMatchObject(mismatch);
  });
});

test.each([
  ['its port dropped', 'https://receiver.example:8443/sms', '', url],
  ['the default port', url, '', 'https://receiver.example:443/sms'],
  ['a query that URL would re-encode', url, "?name=O'Hara&to=+1%20555", `${url}?name=O'Hara&to=+1%20555`],
  ['a user and password', 'https://user:p@ss@receiver.example/sms', '', url],
  ['retry settings in its fragment', `${url}#rc=2&rp=all`, '', url],
  ['a fragment and a query', `${url}#rc=2`, '?by=a@b.example', `${url}?by=a@b.example`],
])('a URL with %s verifies behind a proxy', async (_, configured, query, signed) => {
  const headers = { 'x-twilio-signature': twilio.getExpectedTwilioSignature(secret, signed, { Body: 'hi' }) };
  const request = new Request(`http://internal.example/route${query}`, {
    method: 'POST',
    headers,
    body: 'Body=hi',
  });
  expect((await handleWebhook({ scheme, secret, url: configured }, () => {})(request)).status).toBe(200);
});

test('signing JSON for a URL with another digest is an error', async () => {
  const signer = createSigner({
    scheme,
    secret,
    url: `${url}?bodySHA256=${twilio.getExpectedBodyHash('{}')}`,
  });
  await expect(signer.sign({ body: '[]' })).rejects.toThrow(TypeError);
});

test('a scheme without named keys refuses keyId', () => {
  expect(() => createSigner({ scheme: 'github', secret, keyId: 'key_1' })).toThrow('github has no keyId');
});
