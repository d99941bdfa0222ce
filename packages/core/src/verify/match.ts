import { type Awaitable, after } from '../awaitable.ts';
import type { Message } from '../bytes.ts';
import type { Key } from '../crypto/key.ts';
import type { Keyring, NumberedKey } from '../scheme/keyring.ts';
import type { Layout } from '../scheme/layout.ts';
import type { Envelope } from './envelope.ts';

function isSignedBy(key: Key, message: Message, { header, signatures }: Envelope): Awaitable<boolean> {
  const own = key.prefix ? signatures.filter(({ prefix }) => prefix === key.prefix) : signatures;
  return own.length > 0 && key.chosenBy?.(header) !== false && key.verify(message, own);
}

/** Tries each key on each message, starting from the pair at `pair`. */
function search(
  keys: readonly NumberedKey[],
  messages: readonly Message[],
  envelope: Envelope,
  pair: number,
): Awaitable<NumberedKey | undefined> {
  const candidate = keys[Math.floor(pair / messages.length)];
  const message = messages[pair % messages.length];
  if (!candidate || !message) return undefined;
  return after(isSignedBy(candidate.key, message, envelope), (signed) =>
    signed === true ? candidate : search(keys, messages, envelope, pair + 1),
  );
}

/** The first key that signed this body. */
export function findMatch(
  layout: Layout,
  { keys, addressing }: Keyring,
  envelope: Envelope,
  body: Uint8Array,
  receivedUrl: string | undefined,
): Awaitable<NumberedKey | undefined> {
  const values = { timestamp: envelope.timestamp, id: envelope.id, url: addressing.url ?? '' };
  return after(layout.messages(body, values, receivedUrl), (messages) => search(keys, messages, envelope, 0));
}
