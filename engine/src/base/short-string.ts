const char = String.fromCharCode;

export const LONGEST_SHORT_STRING = 16;

/** From 1 to 16 bytes as a string. A call with its arguments spelt out takes half the time of `apply`. */
export function shortString(bytes: Uint8Array, at: number, length: number): string {
  const a = bytes[at];
  if (length === 1) return char(a);
  const b = bytes[at + 1];
  if (length === 2) return char(a, b);
  const c = bytes[at + 2];
  if (length === 3) return char(a, b, c);
  const d = bytes[at + 3];
  if (length === 4) return char(a, b, c, d);
  const e = bytes[at + 4];
  if (length === 5) return char(a, b, c, d, e);
  const f = bytes[at + 5];
  if (length === 6) return char(a, b, c, d, e, f);
  const g = bytes[at + 6];
  if (length === 7) return char(a, b, c, d, e, f, g);
  const h = bytes[at + 7];
  if (length === 8) return char(a, b, c, d, e, f, g, h);
  const i = bytes[at + 8];
  if (length === 9) return char(a, b, c, d, e, f, g, h, i);
  const j = bytes[at + 9];
  if (length === 10) return char(a, b, c, d, e, f, g, h, i, j);
  const k = bytes[at + 10];
  if (length === 11) return char(a, b, c, d, e, f, g, h, i, j, k);
  const l = bytes[at + 11];
  if (length === 12) return char(a, b, c, d, e, f, g, h, i, j, k, l);
  const m = bytes[at + 12];
  if (length === 13) return char(a, b, c, d, e, f, g, h, i, j, k, l, m);
  const n = bytes[at + 13];
  if (length === 14) return char(a, b, c, d, e, f, g, h, i, j, k, l, m, n);
  const o = bytes[at + 14];
  if (length === 15) return char(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o);
  const p = bytes[at + 15];
  return char(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p);
}

const digits = new Uint8Array(10);

/** A whole number from 0 to 2^31 - 1, with zeros in front up to `width`. */
export function digitsOf(value: number, width = 1): string {
  let at = digits.length;
  for (let rest = value | 0; rest > 0 || at > digits.length - width;) {
    const tens = (rest / 10) | 0;
    digits[--at] = 48 + rest - 10 * tens;
    rest = tens;
  }
  return shortString(digits, at, digits.length - at);
}
