import { createPrivateKey, createPublicKey, sign, verify } from 'node:crypto';
import { createSigner, createVerifier } from '@hookseal/core';
import * as fc from 'fast-check';
import { WebhookAsymmetric, WebhookAsymmetricSigner } from 'standardwebhooks';
import { describe, expect, test } from 'vitest';
import { jsonBodies, RUNS } from './samples.ts';

const seed = Buffer.alloc(32, 7);
const signingKey = `whsk_${seed.toString('base64')}`;
const theirSigner = new WebhookAsymmetricSigner(signingKey);
const publicKey = theirSigner.publicKey();
const publicBytes = Buffer.from(publicKey.slice('whpk_'.length), 'base64');
const scheme = 'standard';
const id = 'msg_1';
const timestamp = Math.floor(Date.now() / 1000);

const headersWith = (signature) => ({
  'webhook-id': id,
  'webhook-timestamp': String(timestamp),
  'webhook-signature': signature,
});

describe('v2a, against standardwebhooks', () => {
  const endpointId = 'ep_1';
  const theirs = (body, endpoint = endpointId) =>
    headersWith(theirSigner.sign(endpoint, id, new Date(timestamp * 1000), body));
  const verifier = createVerifier({ scheme, secret: publicKey, endpointId });

  test.each([
    ['a seed', signingKey],
    ['a seed and its public key', `whsk_${Buffer.concat([seed, publicBytes]).toString('base64')}`],
  ])('each accepts what the other signs with %s', async (_, secret) => {
    const signer = createSigner({ scheme, secret, endpointId });
    const agrees = fc.property(jsonBodies(), async (body) => {
      const ours = await signer.sign({ body, id, timestamp });
      expect(new WebhookAsymmetric(endpointId, [publicKey]).verify(body, ours)).toEqual(JSON.parse(body));
      expect((await verifier.verify({ headers: theirs(body), body })).payload).toEqual(JSON.parse(body));
    });
    await fc.assert(agrees, RUNS);
  });

  test("another endpoint's request is refused", async () => {
    const request = { headers: theirs('{}', 'ep_2'), body: '{}' };
    await expect(verifier.verify(request)).rejects.toMatchObject({ code: 'signature_mismatch' });
  });
});

// The npm package has no v1a.
test('v1a agrees with node:crypto in both directions', async () => {
  const jwk = {
    kty: 'OKP',
    crv: 'Ed25519',
    x: publicBytes.toString('base64url'),
    d: seed.toString('base64url'),
  };
  const key = createPrivateKey({ format: 'jwk', key: jwk });
  const body = '{"type":"é"}';
  const content = Buffer.from(`${id}.${timestamp}.${body}`);

  const ours = await createSigner({ scheme, secret: signingKey }).sign({ body, id, timestamp });
  const [version, signature] = ours['webhook-signature'].split(',');
  expect(version).toBe('v1a');
  expect(verify(null, content, createPublicKey(key), Buffer.from(signature, 'base64'))).toBe(true);

  const headers = headersWith(`v1a,${sign(null, content, key).toString('base64')}`);
  expect((await createVerifier({ scheme, secret: publicKey }).verify({ headers, body })).type).toBe('é');
});
