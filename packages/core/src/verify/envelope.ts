import type { Signature } from '../crypto/key.ts';
import { WebhookError } from '../errors.ts';
import type { Layout } from '../scheme/layout.ts';
import { otherSchemeHint } from './diagnosis.ts';
import { firstHeader, type HeaderReader } from './headers.ts';

/** A rotation needs two or three. Each costs a public-key scheme a pass over the body. */
const MAX_SIGNATURES = 20;

/** What a request's headers claim. Nothing in it has been verified. */
export interface Envelope {
  header: HeaderReader;
  signatures: Signature[];
  /** As written, since that is what was signed. Empty where no header carries the time. */
  timestamp: string;
  /** The same as a number. */
  seconds: number | undefined;
  /** Empty where the scheme signs no id header. */
  id: string;
}

const malformed = (hint: string): WebhookError => new WebhookError('malformed_header', hint);

/** The value of digits with no sign, point or leading zero; else NaN. */
function canonicalDecimal(text: string): number {
  let value = text === '' || (text[0] === '0' && text !== '0') ? Number.NaN : 0;
  for (let index = 0; index < text.length; index++) {
    const digit = text.charCodeAt(index) - 48;
    value = digit >= 0 && digit <= 9 ? value * 10 + digit : Number.NaN;
  }
  return value;
}

/** Returns the function that reads a scheme's headers, or refuses them. */
export function envelopeReader(layout: Layout): (header: HeaderReader) => Envelope {
  const { signatureHeaders, prefixes, timestampHeaders, timestampPrefix, idHeaders } = layout;
  // A repeated header arrives joined with a comma, whatever the scheme's own separator.
  const comma = prefixes.some((prefix) => prefix.includes(',')) ? ', ' : ',';
  const [separator = comma, ...otherSeparators] = new Set([...layout.separators, comma]);
  const signaturePlace = `The ${signatureHeaders[0]} header`;
  const timestampPlace = timestampPrefix
    ? `The ${timestampPrefix} item of ${signatureHeaders[0]}`
    : `The ${timestampHeaders[0]} header`;

  function missing(header: HeaderReader, names: readonly string[]): never {
    const hint = `The ${names[0]} header is missing or empty.${otherSchemeHint(layout, header)}`;
    throw new WebhookError('missing_header', hint);
  }

  function addTimestamp(envelope: Envelope, text: string): void {
    const seconds = canonicalDecimal(text);
    if (Number.isNaN(seconds)) throw malformed(`${timestampPlace} must be Unix seconds, in plain digits.`);
    if (envelope.timestamp && envelope.timestamp !== text) {
      throw malformed(`${timestampPlace} has two different values.`);
    }
    envelope.timestamp = text;
    envelope.seconds = seconds;
  }

  function addTimestampHeader(envelope: Envelope): void {
    const { header } = envelope;
    const value = firstHeader(header, timestampHeaders) ?? '';
    // An empty one is malformed, not missing.
    if (!value && timestampHeaders.every((name) => header(name) === undefined))
      missing(header, timestampHeaders);
    if (!value.includes(',')) addTimestamp(envelope, value);
    else for (const repeat of value.split(',')) addTimestamp(envelope, repeat.trim());
  }

  function addItem(envelope: Envelope, item: string): void {
    if (timestampPrefix && item.startsWith(timestampPrefix)) {
      addTimestamp(envelope, item.slice(timestampPrefix.length));
      return;
    }
    const prefix = prefixes.find((known) => item.startsWith(known));
    if (prefix === undefined) return;
    const signature = { prefix, text: item.slice(prefix.length) };
    // Most requests have one, and `push` would make room for many.
    if (envelope.signatures.length === 0) envelope.signatures = [signature];
    else if (envelope.signatures.push(signature) > MAX_SIGNATURES) {
      throw malformed(`${signaturePlace} holds more than ${MAX_SIGNATURES} signatures.`);
    }
  }

  return (header) => {
    let list = firstHeader(header, signatureHeaders) ?? missing(header, signatureHeaders);
    const id = layout.signsIdHeader ? (firstHeader(header, idHeaders) ?? missing(header, idHeaders)) : '';
    const envelope: Envelope = {
      header,
      signatures: [],
      timestamp: '',
      seconds: undefined,
      id,
    };
    if (timestampHeaders.length > 0) addTimestampHeader(envelope);

    for (const other of otherSeparators) if (list.includes(other)) list = list.replaceAll(other, separator);
    // Not `split`, which takes a tenth as long as the MAC of a small body.
    for (let start = 0; start < list.length;) {
      const found = list.indexOf(separator, start);
      const end = found < 0 ? list.length : found;
      const item = list.slice(start, end).trim();
      if (item) addItem(envelope, item);
      start = end + separator.length;
    }

    if (envelope.signatures.length === 0) {
      throw malformed(
        `${signaturePlace} holds nothing like ${prefixes[0]}<signature>.${otherSchemeHint(layout, header)}`,
      );
    }
    if (timestampPrefix && !envelope.timestamp) throw malformed(`${timestampPlace} is missing.`);
    return envelope;
  };
}
