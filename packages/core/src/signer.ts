import { asBytes } from './bytes.ts';
import { platform } from './crypto/platform.ts';
import { labelAt } from './payload/field.ts';
import { parseJson } from './payload/json.ts';
import type { SchemeDefinition } from './scheme/definition.ts';
import { createKeyring, type SecretOption } from './scheme/keyring.ts';
import { layOut } from './scheme/layout.ts';
import type { Addressing } from './scheme/scheme.ts';
import type { SchemeName } from './schemes/index.ts';

/** The options of {@link createSigner}. */
export interface SignerOptions extends Addressing {
  /** A built-in scheme's name, or the result of `defineScheme()`. */
  scheme: SchemeName | SchemeDefinition;
  /** The secret or private key. Of a list, each signs where the header can hold several; else the first does. */
  secret: SecretOption;
  /** For `twilio`: the id of a shared key, to sign with HMAC-SHA256 in place of the auth token's HMAC-SHA1. */
  keyId?: string | undefined;
  /** The clock, in milliseconds. @default Date.now */
  now?: (() => number) | undefined;
}

/** What to sign. */
export interface SignInput {
  /** Exactly what will be sent. A string is taken as UTF-8. */
  body: Uint8Array | ArrayBuffer | string;
  /** For the scheme's id header. `standard` requires it. @default the body's, where the scheme has it there */
  id?: string | undefined;
  /** For the scheme's type header. @default the body's, where the scheme has it there */
  type?: string | undefined;
  /** Unix seconds. `linear` has its time in the body instead. @default now */
  timestamp?: number | undefined;
}

/** Signs requests. */
export interface Signer {
  /** Resolves to the scheme's headers, with lower-case names. Content-Type is yours to add. */
  sign(input: SignInput): Promise<Record<string, string>>;
}

function labelIn(body: Uint8Array, paths: readonly string[][]): string | undefined {
  try {
    return paths.length > 0 ? labelAt(parseJson(body), paths) : undefined;
  } catch {
    return undefined;
  }
}

function headerValue(name: string, value: string): string {
  if (typeof value === 'string' && /^[!-~](?:[ -~]*[!-~])?$/.test(value)) return value;
  throw new TypeError(`${name} goes in a header, so it must be a string of printable ASCII.`);
}

/**
 * Creates a signer for one scheme. Keys are prepared once, so keep it. Throws a `TypeError` for a mistake in set-up.
 *
 * @example
 * const signer = createSigner({ scheme: 'standard', secret: process.env.WEBHOOK_SECRET });
 * const headers = await signer.sign({ id: 'msg_1', body });
 */
export function createSigner(options: SignerOptions): Signer {
  const layout = layOut(options.scheme);
  const keyring = createKeyring(layout, options.secret, 'sign', options);
  const [separator] = layout.separators;
  const keyHeaders = options.keyId ? layout.scheme.keyHeaders?.(headerValue('keyId', options.keyId)) : {};
  if (!keyHeaders) throw new TypeError(`${layout.scheme.name} has no keyId.`);
  const keys = keyring.keys
    .map(({ key }) => key)
    .filter((key) => key.chosenBy?.((name) => keyHeaders[name]) !== false)
    .slice(0, separator ? undefined : 1);
  const [signatureHeader = ''] = layout.signatureHeaders;
  const [timestampHeader] = layout.timestampHeaders;
  const [idHeader] = layout.idHeaders;
  const [typeHeader] = layout.typeHeaders;
  const { now = (): number => Date.now() } = options;

  return {
    async sign({ body: input, id, type, timestamp = Math.floor(now() / 1000) }) {
      const body = typeof input === 'string' ? platform.utf8(input) : asBytes(input);
      if (!body) throw new TypeError(`body must be the string or bytes to send; got ${typeof input}.`);
      if (!Number.isSafeInteger(timestamp) || timestamp < 0) {
        throw new TypeError('timestamp must be Unix seconds: a whole number, 0 or more.');
      }
      if (idHeader) id ??= labelIn(body, layout.idFields);
      if (typeHeader) type ??= labelIn(body, layout.typeFields);
      if (layout.signsIdHeader && id === undefined) {
        throw new TypeError(`${layout.scheme.name} signs an id: pass id, and keep it the same over retries.`);
      }

      const values = { timestamp: String(timestamp), id: id ?? '', url: keyring.addressing.url ?? '' };
      const headers: Record<string, string> = { ...keyHeaders };
      if (idHeader && id !== undefined) headers[idHeader] = headerValue('id', id);
      if (typeHeader && type !== undefined) headers[typeHeader] = headerValue('type', type);
      if (timestampHeader) headers[timestampHeader] = values.timestamp;

      // An `await` of what is there already would take a tenth as long as the MAC.
      const messages = layout.messages(body, values);
      const [message] = messages instanceof Promise ? await messages : messages;
      if (!message) throw new TypeError('url holds the digest of another body.');
      let list = layout.timestampPrefix ? layout.timestampPrefix + values.timestamp : '';
      for (const key of keys) {
        const signature = key.sign(message);
        const text = signature instanceof Promise ? await signature : signature;
        list += `${list && separator}${key.prefix ?? layout.prefixes[0]}${text}`;
      }
      headers[signatureHeader] = list;
      return headers;
    },
  };
}
