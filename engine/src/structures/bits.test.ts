import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BIT_OPERATIONS } from '../base/bit-operations.ts';
import { combineBits } from './bit-combine.ts';
import { countBits, findBit, readField, writeField } from './bits.ts';

const SEEDED = { seed: 1, numRuns: 500 };
const bytes = (minLength: number) =>
  fc
    .array(fc.oneof(fc.constantFrom(0, 255), fc.nat(255)), { minLength, maxLength: 20 })
    .map((all) => Uint8Array.from(all));
const digits = (array: Uint8Array) => Array.from(array, (byte) => byte.toString(2).padStart(8, '0')).join('');

test('counting and finding agree with a string of digits', () => {
  const property = fc.property(bytes(1), fc.nat(), fc.nat(), fc.nat(1), (array, a, b, bit) => {
    const [first, last] = [a, b].map((offset) => offset % (array.length * 8)).sort((x, y) => x - y);
    const range = digits(array).slice(first, last + 1);
    expect(countBits(array, first, last)).toBe(range.replaceAll('0', '').length);
    expect(findBit(array, bit, first, last)).toBe(range.includes(`${bit}`) ? first + range.indexOf(`${bit}`) : -1);
  });
  fc.assert(property, SEEDED);
});

test('a field changes its own bits and no others', () => {
  const property = fc.property(
    bytes(12),
    fc.nat(31),
    fc.integer({ min: 1, max: 64 }),
    fc.bigInt(),
    (array, offset, width, value) => {
      const before = digits(array);
      const stored = BigInt.asUintN(width, value);
      writeField(array, offset, width, value);
      expect(digits(array)).toBe(
        before.slice(0, offset) + stored.toString(2).padStart(width, '0') + before.slice(offset + width),
      );
      expect(readField(array, offset, width)).toBe(stored);
    },
  );
  fc.assert(property, SEEDED);
});

test.each(BIT_OPERATIONS)('%s follows its rule in every column', (operation) => {
  const property = fc.property(fc.array(bytes(0), { minLength: 2, maxLength: 4 }), (given) => {
    const sources = operation === 'NOT' ? given.slice(0, 1) : given;
    const rows = sources.map(digits);
    const expected = Array.from({ length: Math.max(...rows.map((row) => row.length)) }, (_, column) => {
      const ones = rows.filter((row) => row[column] === '1').length;
      const first = rows[0][column] === '1';
      const rules = {
        AND: ones === rows.length,
        OR: ones > 0,
        XOR: ones % 2,
        NOT: !first,
        DIFF: first && ones === 1,
        DIFF1: !first && ones > 0,
        ANDOR: first && ones > 1,
        ONE: ones === 1,
      };
      return Number(rules[operation]);
    });
    expect(digits(combineBits(operation, sources))).toBe(expected.join(''));
  });
  fc.assert(property, { ...SEEDED, numRuns: 100 });
});

test('a lone bit is found, and combined, anywhere in a long string', () => {
  const property = fc.property(fc.nat(80_000), fc.nat(80_000), fc.nat(3), (place, first, misaligned) => {
    const lone = new Uint8Array(10_001 + misaligned).subarray(misaligned);
    writeField(lone, place, 1, 1n);
    const inverse = combineBits('NOT', [lone]);
    const expected = first <= place ? place : -1;
    expect([findBit(lone, 1, first, 80_007), findBit(inverse, 0, first, 80_007)]).toEqual([expected, expected]);
    expect(countBits(combineBits('ONE', [lone, inverse, lone.subarray(0, 5000)]), 0, 80_007)).toBe(
      place < 40_000 ? 80_007 : 80_008,
    );
  });
  fc.assert(property, { seed: 1 });
});
