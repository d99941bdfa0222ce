// The path that workerd takes, run on Node's WebCrypto, beside the bare WebCrypto call.
import Stripe from 'stripe';
import { interleave, microsecondsPerCall, ratio, table } from '../harness/index.ts';
import { eventOf, SECRET, SIZES } from './bodies.ts';

const { getBuiltinModule } = process;
Reflect.deleteProperty(process, 'getBuiltinModule');
const { createSigner, createVerifier } = await import('@hookseal/core');
process.getBuiltinModule = getBuiltinModule;

const verifier = createVerifier({ scheme: 'stripe', secret: SECRET });
const provider = Stripe.createSubtleCryptoProvider();
const key = await crypto.subtle.importKey(
  'raw',
  Buffer.from(SECRET),
  { name: 'HMAC', hash: 'SHA-256' },
  false,
  ['sign'],
);

const rows = [];
for (const [name, size] of Object.entries(SIZES)) {
  const text = eventOf(size);
  const body = Buffer.from(text);
  const headers = await createSigner({ scheme: 'stripe', secret: SECRET }).sign({ body });
  const header = headers['stripe-signature'] ?? '';
  const us = await interleave(11, {
    ours: microsecondsPerCall(() => verifier.verifySignature({ headers, body }), Boolean),
    stripe: microsecondsPerCall(
      () => Stripe.webhooks.signature?.verifyHeaderAsync(text, header, SECRET, 300, provider),
      Boolean,
    ),
    bare: microsecondsPerCall(() => crypto.subtle.sign('HMAC', key, body), Boolean),
  });
  rows.push({
    body: name,
    ours: us.ours,
    stripe: ratio(us.stripe, us.ours),
    'bare subtle.sign': ratio(us.bare, us.ours),
  });
}

table("verifySignature on WebCrypto: our microseconds, and each other's time over ours", rows);
