import { hash, randomUUIDv7 } from 'node:crypto';

/** A version 7 UUID, which sorts by its time, as 32 hex digits. */
export function timeOrderedHex(): string {
  return randomUUIDv7().replaceAll('-', '');
}

/** A second UUID that follows from an id, so that it need not be stored. It has the form of version 4. */
export function derivedUuid(id: string): string {
  const hex = hash('sha256', id);
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-4${hex.slice(13, 16)}-8${hex.slice(17, 20)}-${hex.slice(20, 32)}`;
}
