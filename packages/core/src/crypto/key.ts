import type { Awaitable } from '../awaitable.ts';
import type { Message } from '../bytes.ts';
import type { HeaderReader } from '../verify/headers.ts';

/** Whether a secret was given to a verifier or to a signer. */
export type KeyUse = 'verify' | 'sign';

/** One signature of a header. */
export interface Signature {
  prefix: string;
  text: string;
}

/** A secret, prepared once. */
export interface Key {
  /** Gives a signature's text. */
  sign(message: Message): Awaitable<string>;
  /** Whether any of the signatures is this key's. */
  verify(message: Message, signatures: readonly Signature[]): Awaitable<boolean>;
  /** The prefix of this key's signatures, in a scheme that has several kinds. */
  prefix?: string;
  /** Whether a request asks for this key's algorithm, in a scheme where it can choose. */
  chosenBy?(header: HeaderReader): boolean;
}
