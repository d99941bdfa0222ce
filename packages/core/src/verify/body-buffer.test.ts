import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { BodyBuffer } from './body-buffer.ts';

test('gives the same bytes however they are cut into chunks', async () => {
  const cuts = fc.array(fc.uint8Array({ maxLength: 3 }), { maxLength: 800, size: 'max' });
  const property = fc.property(cuts, (chunks) => {
    const whole = Buffer.concat(chunks);
    const buffer = new BodyBuffer(whole.length);
    expect(chunks.every((chunk) => buffer.add(chunk))).toBe(true);
    expect(whole.equals(buffer.join())).toBe(true);
    expect(buffer.add(new Uint8Array(1))).toBe(false);
  });
  await fc.assert(property, { seed: 20270104, numRuns: 100 });
});
