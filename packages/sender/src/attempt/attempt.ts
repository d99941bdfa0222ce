import { createSigner } from '@hookseal/core';
import type { Destination, Message, Profile } from '../profiles/profile.ts';
import type { AttemptResult } from './result.ts';
import type { Transport } from './transport.ts';

/** What an attempt needs to know about an endpoint, decrypted. */
export interface EndpointSettings {
  url: string | URL;
  /** Default: `'http'`. */
  destination?: Destination | undefined;
  secret: string;
  /** The secrets that a rotation is replacing, and when they stop signing, in milliseconds since the epoch. */
  previous?: { secrets: string[]; expiresAt: number } | undefined;
}

/** An endpoint with its URL parsed and its keys prepared. Keep it until the endpoint changes. */
export interface PreparedEndpoint {
  readonly url: URL;
  /** The body of a delivery, which is the same at every attempt. */
  body(message: Message): string;
  /** The signature headers for an attempt made at `now`. */
  sign(message: Message, body: Buffer, now: number): Promise<Record<string, string>>;
  /** The headers that every attempt has. */
  readonly headers: Readonly<Record<string, string>>;
}

/** Does once what every attempt on an endpoint would otherwise repeat. */
export function prepareEndpoint(profile: Profile, settings: EndpointSettings): PreparedEndpoint {
  const { destination = 'http', secret, previous } = settings;
  const url = new URL(settings.url);
  const body = profile.formats[destination];
  if (!body) throw new TypeError(`The ${profile.name} profile has no ${destination} destination.`);
  const signer = createSigner({ scheme: profile.name, secret });
  const overlap = previous && {
    expiresAt: previous.expiresAt,
    signer: createSigner({
      scheme: profile.name,
      secret: profile.rotationSecrets(secret, previous.secrets),
    }),
  };
  return {
    url,
    body,
    sign: (message, bytes, now) =>
      (overlap && now < overlap.expiresAt ? overlap.signer : signer).sign({
        body: bytes,
        id: message.deliveryId,
        type: message.type,
        timestamp: profile.signedTime(message.createdAt, now),
      }),
    // Common firewall rules refuse a request that has no user agent.
    headers: { ...profile.headers, 'user-agent': 'Hookseal' },
  };
}

/** Makes one signed attempt at a delivery. Whatever the network or the receiver does comes back as a result. */
export async function attemptDelivery(
  transport: Pick<Transport, 'post'>,
  endpoint: PreparedEndpoint,
  message: Message,
  now: number = Date.now(),
): Promise<AttemptResult> {
  const body = Buffer.from(endpoint.body(message));
  const signature = await endpoint.sign(message, body, now);
  return await transport.post(endpoint.url, Object.assign({}, endpoint.headers, signature), body);
}
