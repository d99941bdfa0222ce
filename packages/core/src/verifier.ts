import { after, promising } from './awaitable.ts';
import { createKeyring, type SecretOption } from './scheme/keyring.ts';
import type { Addressing } from './scheme/scheme.ts';
import { createEngine } from './verify/engine.ts';
import { type HeaderInput, readerOf } from './verify/headers.ts';
import type { EngineOptions, Only } from './verify/options.ts';
import type { Webhook, WebhookOf } from './webhook.ts';

/** The options of {@link createVerifier}. */
export interface VerifierOptions extends EngineOptions, Addressing {
  /** The signing secret or public key, or a list of them during a rotation. */
  secret: SecretOption;
}

/** A request as it was received. */
export interface WebhookRequest {
  headers: HeaderInput;
  /** The bytes received. A string is taken as UTF-8. */
  body: Uint8Array | ArrayBuffer | string;
  /** The request's own URL or path. Only its query is used, and only by `twilio`. */
  url?: string | undefined;
}

/** Checks requests. Both methods reject with a `WebhookError`. */
export interface Verifier<Verified = Webhook> {
  /** Checks the signature and the time, then parses the body and applies the schema. */
  verify(request: WebhookRequest): Promise<Verified>;
  /** Checks only the signature and the time. */
  verifySignature(request: WebhookRequest): Promise<Pick<Webhook, 'timestamp' | 'secretIndex'>>;
}

/**
 * Creates a verifier for one scheme. Keys are prepared once, so keep it. Throws a `TypeError` for a mistake in set-up.
 *
 * @example
 * const verifier = createVerifier({ scheme: 'agovena', secret: process.env.WEBHOOK_SECRET });
 * const webhook = await verifier.verify({ headers, body });
 * if (webhook.type === 'order.paid') console.log(webhook.payload.data.total);
 */
export function createVerifier<const Options extends Only<VerifierOptions, Options>>(
  options: Options,
): Verifier<WebhookOf<Options>>;
export function createVerifier(options: VerifierOptions): Verifier {
  const engine = createEngine(options);
  const keyring = createKeyring(engine.layout, options.secret, 'verify', options);
  return {
    verify: promising(({ headers, body, url }) => {
      const envelope = engine.open(readerOf(headers));
      return after(engine.authenticate(keyring, envelope, body, url), (authentic) =>
        engine.validate(engine.read(envelope, authentic)),
      );
    }),
    verifySignature: promising(({ headers, body, url }) => {
      const authentic = engine.authenticate(keyring, engine.open(readerOf(headers)), body, url);
      return after(authentic, ({ timestamp, secretIndex }) => ({ timestamp, secretIndex }));
    }),
  };
}
