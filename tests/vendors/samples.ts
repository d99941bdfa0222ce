import * as fc from 'fast-check';

/** JSON objects as text: any Unicode, indented or not, with or without a line break at the end. */
export function jsonBodies(fields: () => object = () => ({})): fc.Arbitrary<string> {
  return fc
    .tuple(fc.string({ unit: 'grapheme' }), fc.constantFrom(0, 2), fc.constantFrom('', '\n', '\r\n'))
    .map(([text, indent, end]) => JSON.stringify({ ...fields(), text }, null, indent) + end);
}

/** Seeded, and few: some of the SDKs do their elliptic curves in JavaScript. */
export const RUNS = { seed: 17, numRuns: 12 };

/** Signed by the schemes that sign an address, and never requested. */
export const url = 'https://receiver.example/webhooks';
