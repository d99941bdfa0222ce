import { WebhookError } from '../errors.ts';
import { BodyBuffer, tooLarge } from './body-buffer.ts';
import type { HeaderReader } from './headers.ts';

type Compression = 'gzip' | 'deflate';

/** The compression that Content-Encoding names. Other values, such as `utf-8`, mean nothing. */
export function declaredCompression(header: HeaderReader): Compression | undefined {
  const encoding = header('content-encoding')?.trim().toLowerCase();
  if (encoding === 'gzip' || encoding === 'x-gzip') return 'gzip';
  return encoding === 'deflate' ? encoding : undefined;
}

/** The compression that a body still has. A proxy or a parser may have undone it and left the header. */
export function compressionOf(header: HeaderReader, body: Uint8Array): Compression | undefined {
  const first = body[0] ?? 0;
  const mark = first * 256 + (body[1] ?? 0);
  // RFC 1952 and RFC 1950.
  const looksCompressed = mark === 0x1f8b || ((first & 0x8f) === 8 && mark % 31 === 0);
  return looksCompressed ? declaredCompression(header) : undefined;
}

/** Decompresses a body up to the limit, or gives `undefined` for a corrupt one. */
export async function decompress(
  body: Uint8Array,
  compression: Compression,
  maxBodyBytes: number,
): Promise<Uint8Array | undefined> {
  const buffer = new BodyBuffer(maxBodyBytes);
  try {
    const compressed = new Blob([body as Uint8Array<ArrayBuffer>]).stream();
    for await (const chunk of compressed.pipeThrough(new DecompressionStream(compression))) {
      if (!buffer.add(chunk)) throw tooLarge(maxBodyBytes);
    }
    return buffer.join();
  } catch (error) {
    if (error instanceof WebhookError) throw error;
    return undefined;
  }
}
