/** Up to this length `indexOf` is quick. Past it, it can compare most of the needle again at every byte. */
const SHORT = 32;

/** Bytes to look for, in time that grows with the text alone. */
export class Needle {
  /** For each start of the needle, the length of the longest shorter start that it ends with (Knuth, Morris and Pratt). */
  private borders: Int32Array | undefined = undefined;

  constructor(private readonly bytes: string) {}

  /** Where it first occurs at or after `from`, or -1. */
  findIn(text: string, from = 0): number {
    const { bytes } = this;
    if (bytes.length <= SHORT) return text.indexOf(bytes, from);
    if (bytes.length > text.length - from) return -1;
    const borders = (this.borders ??= this.findBorders());
    const opening = bytes.slice(0, SHORT);
    for (let at = from, matched = 0; at < text.length; at++) {
      if (matched === 0 && (at = text.indexOf(opening, at)) < 0) break;
      matched = this.extend(borders, matched, text.charCodeAt(at));
      if (matched === bytes.length) return at + 1 - matched;
    }
    return -1;
  }

  private findBorders(): Int32Array {
    const borders = new Int32Array(this.bytes.length);
    for (let i = 1; i < borders.length; i++)
      borders[i] = this.extend(borders, borders[i - 1], this.bytes.charCodeAt(i));
    return borders;
  }

  /** How much of the needle is matched once `byte` follows its first `matched` bytes. */
  private extend(borders: Int32Array, matched: number, byte: number): number {
    let length = matched;
    while (length > 0 && this.bytes.charCodeAt(length) !== byte) length = borders[length - 1];
    return this.bytes.charCodeAt(length) === byte ? length + 1 : 0;
  }
}
