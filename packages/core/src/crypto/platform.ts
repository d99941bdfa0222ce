import type * as NodeCrypto from 'node:crypto';
import type { Awaitable } from '../awaitable.ts';
import { concat, type Encoding, encode, type Message } from '../bytes.ts';

/** The hash inside an HMAC. */
export type Hash = 'sha1' | 'sha256' | 'sha512';

/** What we ask of the host's crypto provider. */
interface Platform {
  /** Prepares a key once, and returns the function that computes MACs with it. */
  hmac(key: Uint8Array, hash: Hash, encoding: Encoding): (message: Message) => Awaitable<string>;
  /** A SHA-256 digest, in hex. */
  sha256(message: Message): Awaitable<string>;
  utf8(text: string): Uint8Array;
}

function nodePlatform({ createHash, createHmac, createSecretKey }: typeof NodeCrypto): Platform {
  // A digest comes back faster as text than as a Buffer.
  const digest = (state: NodeCrypto.Hash | NodeCrypto.Hmac, message: Message, encoding: Encoding): string => {
    for (const part of message) state.update(part);
    return state.digest(encoding);
  };
  return {
    hmac(bytes, hash, encoding) {
      const key = createSecretKey(bytes);
      return (message) => digest(createHmac(hash, key), message, encoding);
    },
    sha256: (message) => digest(createHash('sha256'), message, 'hex'),
    utf8: (text) => Buffer.from(text),
  };
}

function webPlatform(): Platform {
  const encoder = new TextEncoder();
  return {
    hmac(bytes, hash, encoding) {
      const algorithm = { name: 'HMAC', hash: `SHA-${hash.slice(3)}` };
      const key = crypto.subtle.importKey('raw', concat([bytes]), algorithm, false, ['sign']);
      return async (message) =>
        encode(new Uint8Array(await crypto.subtle.sign('HMAC', await key, concat(message))), encoding);
    },
    sha256: async (message) =>
      encode(new Uint8Array(await crypto.subtle.digest('SHA-256', concat(message))), 'hex'),
    utf8: (text) => encoder.encode(text),
  };
}

// Asked for at run time, so that a bundle for another runtime holds no import of a Node module.
const nodeCrypto = globalThis.process?.getBuiltinModule?.('node:crypto');

/** `node:crypto` where the runtime has it, since it is several times faster; WebCrypto elsewhere. */
export const platform: Platform = nodeCrypto ? nodePlatform(nodeCrypto) : webPlatform();
