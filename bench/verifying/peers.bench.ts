// Each peer gets the body in the form that it handles fastest, made outside the timing. We get the bytes received.
import { createHash, createHmac } from 'node:crypto';
import { createRequire } from 'node:module';
import { createSigner, createVerifier, type SchemeName, type WebhookRequest } from '@hookseal/core';
import { verify as octokitVerify } from '@octokit/webhooks-methods';
import { Webhook } from 'standardwebhooks';
import Stripe from 'stripe';
import { interleave, microsecondsPerCall, ratio, table } from '../harness/index.ts';
import { eventOf, SECRET, SIZES } from './bodies.ts';

const ROUNDS = 15;

interface Sample extends WebhookRequest {
  text: string;
  body: Buffer;
  headers: Record<string, string>;
}

const definitions: { examples: object[] }[] = createRequire(import.meta.url)('@octokit/webhooks-examples');
const inputs: [string, string[]][] = [
  ...Object.entries(SIZES).map(([name, size]): [string, string[]] => [name, [eventOf(size)]]),
  [
    'GitHub examples',
    definitions.flatMap(({ examples }) => examples.map((example) => JSON.stringify(example))),
  ],
];

/** Signs the bodies, and returns the function that makes a contender which goes round them. */
async function over(
  scheme: SchemeName,
  texts: string[],
): Promise<(operation: (sample: Sample) => unknown) => () => Promise<number>> {
  const signer = createSigner({ scheme, secret: SECRET });
  const samples: Sample[] = [];
  for (const text of texts) {
    samples.push({ text, body: Buffer.from(text), headers: await signer.sign({ body: text, id: 'msg_1' }) });
  }
  return (operation) => {
    let next = 0;
    return microsecondsPerCall(() => operation(samples[next++ % samples.length] as Sample), Boolean);
  };
}

const stripe = createVerifier({ scheme: 'stripe', secret: SECRET });
const github = createVerifier({ scheme: 'github', secret: SECRET });
const standard = createVerifier({ scheme: 'standard', secret: SECRET });
const mistrusting = createVerifier({ scheme: 'stripe', secret: 'whsec_another' });
const standardPeer = new Webhook(SECRET);
const stripePeer = Stripe.webhooks;

const signatures = [];
const payloads = [];
for (const [input, texts] of inputs) {
  const asStripe = await over('stripe', texts);
  const asGitHub = await over('github', texts);
  const asStandard = await over('standard', texts);
  const us = await interleave(ROUNDS, {
    stripeOurs: asStripe((sample) => stripe.verifySignature(sample)),
    stripe: asStripe(({ text, headers }) =>
      stripePeer.signature?.verifyHeader(text, headers['stripe-signature'] ?? '', SECRET, 300),
    ),
    githubOurs: asGitHub((sample) => github.verifySignature(sample)),
    octokit: asGitHub(({ text, headers }) =>
      octokitVerify(SECRET, text, headers['x-hub-signature-256'] ?? ''),
    ),
    hmac: asGitHub(({ body }) => createHmac('sha256', SECRET).update(body).digest('hex')),
    sha256: asGitHub(({ body }) => createHash('sha256').update(body).digest('hex')),
    standardOurs: asStandard((sample) => standard.verify(sample)),
    standard: asStandard(({ body, headers }) => standardPeer.verify(body, headers)),
    eventOurs: asStripe((sample) => stripe.verify(sample)),
    event: asStripe(({ text, headers }) =>
      stripePeer.constructEvent(text, headers['stripe-signature'] ?? '', SECRET),
    ),
    refused: asStripe((sample) =>
      mistrusting.verify(sample).then(
        () => false,
        (error) => error.code === 'signature_mismatch',
      ),
    ),
  });
  signatures.push({
    body: input,
    'ours (stripe)': us.stripeOurs,
    stripe: ratio(us.stripe, us.stripeOurs),
    'ours (github)': us.githubOurs,
    octokit: ratio(us.octokit, us.githubOurs),
    'bare HMAC': ratio(us.hmac, us.githubOurs),
    'bare SHA-256': ratio(us.sha256, us.githubOurs),
  });
  payloads.push({
    body: input,
    'ours (standard)': us.standardOurs,
    standardwebhooks: ratio(us.standard, us.standardOurs),
    'ours (stripe)': us.eventOurs,
    constructEvent: ratio(us.event, us.eventOurs),
    'refusing a forgery': ratio(us.refused, us.eventOurs),
  });
}

table("verifySignature: our microseconds, and each other's time over ours", signatures);
table("verify, which also parses: our microseconds, and each other's time over ours", payloads);
