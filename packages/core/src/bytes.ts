/** How a signature is written in a header. */
export type Encoding = 'hex' | 'base64';

/** Signed content, in pieces so that a body is never copied to put a timestamp before it. Text is UTF-8. */
export type Message = readonly (string | Uint8Array)[];

const encoder = new TextEncoder();

/** Joins the pieces of a message. */
export function concat(message: Message): Uint8Array<ArrayBuffer> {
  const parts = message.map((part) => (typeof part === 'string' ? encoder.encode(part) : part));
  const joined = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    joined.set(part, offset);
    offset += part.length;
  }
  return joined;
}

/** The same bytes as a `Uint8Array`, or `undefined` for a value that is not bytes. */
export function asBytes(value: unknown): Uint8Array | undefined {
  if (value instanceof Uint8Array) return value;
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  // By its tag, because `instanceof` misses the buffers of another realm, such as a Request's under Jest.
  const isBuffer = Object.prototype.toString.call(value) === '[object ArrayBuffer]';
  return isBuffer ? new Uint8Array(value as ArrayBuffer) : undefined;
}

/** Writes a key or a signature as text. */
export function encode(bytes: Uint8Array, encoding: Encoding): string {
  return encoding === 'hex' ? bytes.toHex() : bytes.toBase64();
}

/** Reads a key or a signature, or gives `undefined` for text that is not in that encoding. */
export function decode(text: string, encoding: Encoding): Uint8Array<ArrayBuffer> | undefined {
  try {
    return encoding === 'hex' ? Uint8Array.fromHex(text) : Uint8Array.fromBase64(text);
  } catch {
    return undefined;
  }
}
