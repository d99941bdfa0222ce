import { after } from '../awaitable.ts';
import type { Encoding } from '../bytes.ts';
import type { Key } from './key.ts';
import { type Hash, platform } from './platform.ts';

/** Takes the same time wherever two texts differ. Only their length, which is public, can cut it short. */
function equalInConstantTime(expected: string, given: string): boolean {
  if (expected.length !== given.length) return false;
  let difference = 0;
  for (let index = 0; index < expected.length; index++) {
    difference |= expected.charCodeAt(index) ^ given.charCodeAt(index);
  }
  return difference === 0;
}

/** An HMAC key. Text is taken as its UTF-8 bytes. */
export function hmacKey(secret: string | Uint8Array, encoding: Encoding, hash: Hash = 'sha256'): Key {
  const sign = platform.hmac(typeof secret === 'string' ? platform.utf8(secret) : secret, hash, encoding);
  return {
    sign,
    verify: (message, signatures) =>
      after(sign(message), (expected) => signatures.some(({ text }) => equalInConstantTime(expected, text))),
  };
}
