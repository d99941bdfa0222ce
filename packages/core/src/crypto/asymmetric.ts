import type { webcrypto } from 'node:crypto';
import { concat, decode, type Encoding, encode } from '../bytes.ts';
import { WebhookError } from '../errors.ts';
import { fromDer, toDer } from './der.ts';
import type { Key, KeyUse } from './key.ts';

/** A signature algorithm of WebCrypto's, and how its signatures are laid out on the wire. */
interface Algorithm {
  parameters: { name: string; namedCurve?: string; hash?: string };
  toWire(signature: Uint8Array): Uint8Array;
  fromWire(signature: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> | undefined;
}

/** Ed25519, whose signatures travel as they are. */
export const ED25519: Algorithm = {
  parameters: { name: 'Ed25519' },
  toWire: (signature) => signature,
  fromWire: (signature) => (signature.length === 64 ? signature : undefined),
};

/** ECDSA on P-256 with SHA-256, whose signatures travel in DER. */
export const ECDSA_P256: Algorithm = {
  parameters: { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' },
  toWire: toDer,
  fromWire: fromDer,
};

/** What PKCS #8 puts before an Ed25519 seed (RFC 8410), the only form in which WebCrypto takes one. */
const ED25519_PKCS8 = Uint8Array.of(48, 46, 2, 1, 0, 48, 5, 6, 3, 43, 101, 112, 4, 34, 4, 32);

function asymmetricKey(
  { parameters, toWire, fromWire }: Algorithm,
  format: 'raw' | 'spki' | 'pkcs8',
  bytes: Uint8Array,
  encoding: Encoding,
): Key {
  const use = format === 'pkcs8' ? 'sign' : 'verify';
  let imported: Promise<webcrypto.CryptoKey> | undefined;
  const key = (): Promise<webcrypto.CryptoKey> =>
    (imported ??= crypto.subtle.importKey(format, concat([bytes]), parameters, false, [use]).catch(() => {
      throw new WebhookError('secret_unavailable', `The secret is not a valid ${parameters.name} key.`);
    }));
  return {
    async sign(message) {
      const signature = await crypto.subtle.sign(parameters, await key(), concat(message));
      return encode(toWire(new Uint8Array(signature)), encoding);
    },
    async verify(message, signatures) {
      const content = concat(message);
      for (const { text } of signatures) {
        const wire = decode(text, encoding);
        const signature = wire && fromWire(wire);
        if (signature && (await crypto.subtle.verify(parameters, await key(), signature, content)))
          return true;
      }
      return false;
    },
  };
}

/** An Ed25519 key, from the 32 bytes of its public key (to verify) or of its seed (to sign). */
export function ed25519Key(bytes: Uint8Array, use: KeyUse, encoding: Encoding): Key {
  return use === 'verify'
    ? asymmetricKey(ED25519, 'raw', bytes, encoding)
    : asymmetricKey(ED25519, 'pkcs8', concat([ED25519_PKCS8, bytes]), encoding);
}

/** An ECDSA P-256 key, from SPKI (to verify) or PKCS #8 (to sign). */
export function ecdsaKey(bytes: Uint8Array, use: KeyUse, encoding: Encoding): Key {
  return asymmetricKey(ECDSA_P256, use === 'verify' ? 'spki' : 'pkcs8', bytes, encoding);
}
