// Requests per second of the server's CPU time, which is what limits a saturated server and ignores the client's.
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { createSigner } from '@hookseal/core';
import { interleave, quick, ratio, table } from '../harness/index.ts';
import { eventOf, SECRET, SIZES } from './bodies.ts';
import { load } from './load.ts';
import type { Variant } from './servers.ts';

/** A round is long enough to hold its own full garbage collections, which a short one has or misses by chance. */
const REQUESTS = { '1 KiB': 8000, '64 KiB': 1500, '1 MiB': 120 };
const ROUNDS = 9;

/** Each contender has a server to itself, so that none collects another's garbage. */
const VARIANTS = {
  unverified: 'unverified',
  minimal: 'minimal',
  stripe: 'stripe',
  verify: 'verify',
  handle: 'handle',
  forged: 'verify',
} satisfies Record<string, Variant>;

type Contender = keyof typeof VARIANTS;

let events = 0;

/** Each is a new event, so that the inbox never answers from memory. */
async function requestsOf(size: number, count: number, secret: string): Promise<Buffer[]> {
  const signer = createSigner({ scheme: 'stripe', secret });
  const template = eventOf(size);
  const requests = [];
  for (let index = 0; index < count; index++) {
    const body = template.replace('000000000000', String(++events).padStart(12, '0'));
    const { 'stripe-signature': signature } = await signer.sign({ body });
    const head = `POST / HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: ${size}`;
    requests.push(Buffer.from(`${head}\r\nStripe-Signature: ${signature}\r\n\r\n${body}`));
  }
  return requests;
}

async function cpuSeconds(server: ChildProcess): Promise<number> {
  server.send('cpu');
  const [{ user, system }] = await once(server, 'message');
  return (user + system) / 1e6;
}

const rows = [];
for (const framework of ['Express', 'Koa', 'Fastify', 'Hono']) {
  const servers = new Map<string, { child: ChildProcess; port: number }>();
  for (const [contender, variant] of Object.entries(VARIANTS)) {
    const child = fork(new URL('./servers.ts', import.meta.url), [framework, variant]);
    const [port] = await once(child, 'message');
    servers.set(contender, { child, port });
  }

  for (const [name, count] of Object.entries(REQUESTS) as [keyof typeof REQUESTS, number][]) {
    const rate = (contender: Contender) => async (): Promise<number> => {
      const forged = contender === 'forged';
      const { child, port } = servers.get(contender) as { child: ChildProcess; port: number };
      const requests = await requestsOf(SIZES[name], quick ? 16 : count, forged ? 'whsec_forged' : SECRET);
      const before = await cpuSeconds(child);
      await load(port, requests, forged ? 401 : 200, forged ? '"signature_mismatch"}' : '"duplicate":false}');
      return requests.length / ((await cpuSeconds(child)) - before);
    };
    const contenders = {
      unverified: rate('unverified'),
      minimal: rate('minimal'),
      stripe: rate('stripe'),
      verify: rate('verify'),
      handle: rate('handle'),
      forged: rate('forged'),
    };
    // Until the compiler has settled.
    await interleave(2, contenders);
    const perSecond = await interleave(ROUNDS, contenders);
    rows.push({
      framework,
      body: name,
      'verifyWebhook/s': perSecond.verify,
      'over unverified': ratio(perSecond.verify, perSecond.unverified),
      'the limit over unverified': ratio(perSecond.minimal, perSecond.unverified),
      "over stripe's SDK": ratio(perSecond.verify, perSecond.stripe),
      'handleWebhook over it': ratio(perSecond.handle, perSecond.verify),
      'refusing over it': ratio(perSecond.forged, perSecond.verify),
    });
  }
  for (const { child } of servers.values()) child.disconnect();
}

table("Routes: requests per second of the server's CPU time", rows);
