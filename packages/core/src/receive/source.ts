import { type Awaitable, after } from '../awaitable.ts';
import type { Keyring } from '../scheme/keyring.ts';
import { timerOption } from '../settings.ts';
import { tooLarge } from '../verify/body-buffer.ts';
import { type Authentic, createEngine, type Engine } from '../verify/engine.ts';
import type { Webhook } from '../webhook.ts';
import type { Incoming } from './incoming.ts';
import { authenticateKept } from './kept-body.ts';
import { keyringSource } from './keyring-source.ts';
import type { SourceOptions } from './options.ts';
import { readBody } from './read-body.ts';
import type { Reply } from './reply.ts';

/** One sender, as a route sees it. */
export interface Source<Request> extends Pick<Engine, 'layout' | 'validate'> {
  /** Whether the request picks one of several tenants or endpoints, whose events may have the same ids. */
  hasTenants: boolean;
  /** Gives a verified webhook, or the answer to a handshake. Throws or rejects with a `WebhookError`. */
  receive(request: Request, incoming: Incoming): Awaitable<Webhook | Reply>;
}

/** Checks one sender's options, and prepares its keys. */
export function createSource<Request>(options: SourceOptions<Request>): Source<Request> {
  const engine = createEngine(options);
  const { layout, validate, maxBodyBytes } = engine;
  const { scheme } = layout;
  const keyringFor = keyringSource(layout, options);
  const timeoutMs = timerOption('bodyTimeoutSeconds', options.bodyTimeoutSeconds ?? 30);

  function receive(keyring: Keyring, { url, header, body }: Incoming): Promise<Webhook | Reply> {
    const challenge = scheme.challenge?.(header, keyring.secrets[0] ?? '', keyring.addressing);
    if (challenge) return challenge;

    // All that the headers can tell comes before a byte of the body is kept.
    const envelope = engine.open(header);
    if (Number(header('content-length')) > maxBodyBytes) throw tooLarge(maxBodyBytes);
    const authenticate = (bytes: unknown): Awaitable<Authentic> =>
      engine.authenticate(keyring, envelope, bytes, url);
    const read = (authentic: Authentic): Awaitable<Webhook | Reply> => {
      const webhook = engine.read(envelope, authentic);
      return scheme.handshake?.(webhook.payload, authentic.key) ?? webhook;
    };
    return 'kept' in body
      ? authenticateKept(body, header, authenticate).then(read)
      : readBody(body, maxBodyBytes, timeoutMs).then((bytes) => after(authenticate(bytes), read));
  }

  return {
    layout,
    validate,
    hasTenants: typeof options.secret === 'function' || typeof options.endpointId === 'function',
    receive: (request, incoming) => after(keyringFor(request), (keyring) => receive(keyring, incoming)),
  };
}
