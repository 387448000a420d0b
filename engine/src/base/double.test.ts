import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { grisu2 } from './double-digits.ts';
import { seventeenDigits } from './double-printf.ts';
import { formatByDigits, formatDouble, parseDouble } from './double.ts';

describe('doubles', () => {
  it.each([formatDouble, formatByDigits, seventeenDigits])('read back exactly from %o', (format) => {
    const property = fc.property(fc.double({ noNaN: true }), (value) => {
      expect(parseDouble(format(value))).toBe(value);
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });

  it('get the same digits from the shortcut for three decimals as from Grisu2', () => {
    const property = fc.property(fc.integer({ min: 1, max: 1e15 - 1 }), (thousandths) => {
      const value = thousandths / 1000;
      expect(
        formatDouble(value)
          .replace('.', '')
          .replace(/^0+|0+$/g, ''),
      ).toBe(grisu2(value).digits);
    });
    fc.assert(property, { seed: 1, numRuns: 5000 });
  });

  it('are read from short decimals as `Number` reads them', () => {
    const property = fc.property(fc.stringMatching(/^-?\d{0,9}\.?\d{0,9}$/), (text) => {
      expect(parseDouble(text)).toBe(/\d/.test(text) ? Number(text) : undefined);
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});
