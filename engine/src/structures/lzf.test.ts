import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compress, decompress } from './lzf.ts';

const repetitive = fc
  .array(fc.tuple(fc.uint8Array({ minLength: 1, maxLength: 6, max: 3 }), fc.nat(80)), { minLength: 1 })
  .map((runs) =>
    Uint8Array.from(runs.flatMap(([bytes, times]) => Array.from({ length: times + 1 }, () => [...bytes]).flat())),
  );

test('what is compressed unpacks to the same bytes', () => {
  fc.assert(
    fc.property(repetitive, (bytes) => {
      expect(decompress(compress(bytes, bytes.length * 2 + 8)!, bytes.length)).toEqual(bytes);
    }),
    { seed: 1 },
  );
});

test('arbitrary bytes unpack to the stated length or not at all', () => {
  fc.assert(
    fc.property(
      fc.uint8Array(),
      fc.nat(40),
      (bytes, length) => (decompress(bytes, length)?.length ?? length) === length,
    ),
    { seed: 1, numRuns: 1000 },
  );
});
