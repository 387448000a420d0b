import { Needle } from './needle.ts';

/** With no more bytes or places than this, trying each place is quicker than building masks. */
const FEW = 8;

/** The part of a glob between stars, which matches a fixed number of bytes. */
export class Segment {
  /** A byte for each that it matches, of no meaning where there is a wildcard. */
  private bytes = '';
  /** In order of place. `accepts` has an entry for each byte. */
  private readonly wildcards: { readonly at: number; readonly accepts: Uint8Array }[] = [];
  private needle: Needle | undefined = undefined;
  private masks: Int32Array | undefined = undefined;

  get width(): number {
    return this.bytes.length;
  }

  get isLiteral(): boolean {
    return this.wildcards.length === 0;
  }

  /** The most that a search does for each byte of a text. */
  get stepsPerByte(): number {
    return this.isLiteral ? 1 : this.width <= FEW ? this.width : this.words;
  }

  private get words(): number {
    return Math.ceil(this.width / 32);
  }

  addLiteral(bytes: string): void {
    this.bytes += bytes;
  }

  addWildcard(accepts: Uint8Array): void {
    this.wildcards.push({ at: this.width, accepts });
    this.bytes += '?';
  }

  /** The text must have room for it there. */
  matchesAt(text: string, start: number): boolean {
    const { bytes, wildcards } = this;
    let i = 0;
    for (let next = 0; next < wildcards.length; next++, i++) {
      const { at, accepts } = wildcards[next];
      for (; i < at; i++) if (bytes.charCodeAt(i) !== text.charCodeAt(start + i)) return false;
      if (accepts[text.charCodeAt(start + at)] === 0) return false;
    }
    for (; i < bytes.length; i++) if (bytes.charCodeAt(i) !== text.charCodeAt(start + i)) return false;
    return true;
  }

  /** Where it first matches at or after `from`, or -1. */
  findIn(text: string, from: number): number {
    if (this.isLiteral) return (this.needle ??= new Needle(this.bytes)).findIn(text, from);
    const last = text.length - this.width;
    if (this.width > FEW && last - from > FEW) return this.findByMasks(text, from);
    for (let at = from; at <= last; at++) if (this.matchesAt(text, at)) return at;
    return -1;
  }

  /** Shift-and: bit i of the state says that the segment's first i + 1 places match the bytes just read. */
  private findByMasks(text: string, from: number): number {
    const { width, words } = this;
    const masks = (this.masks ??= this.buildMasks());
    const state = new Int32Array(words);
    const lastBit = 1 << ((width - 1) & 31);
    let wordsInUse = 0;
    for (let at = from; at < text.length; at++) {
      const row = text.charCodeAt(at) * words;
      const reach = Math.min(words, wordsInUse + 1);
      wordsInUse = 0;
      for (let word = 0, carry = 1; word < reach; word++) {
        const before = state[word];
        const after = ((before << 1) | carry) & masks[row + word];
        state[word] = after;
        carry = before >>> 31;
        if (after !== 0) wordsInUse = word + 1;
      }
      if ((state[words - 1] & lastBit) !== 0) return at + 1 - width;
    }
    return -1;
  }

  /** A row for each byte, with a bit for each place that accepts it. */
  private buildMasks(): Int32Array {
    const { bytes, words } = this;
    const masks = new Int32Array(256 * words);
    const flip = (byte: number, at: number): number => (masks[byte * words + (at >> 5)] ^= 1 << (at & 31));
    for (let at = 0; at < bytes.length; at++) flip(bytes.charCodeAt(at), at);
    for (const { at, accepts } of this.wildcards) {
      flip(bytes.charCodeAt(at), at);
      for (let byte = 0; byte < 256; byte++) if (accepts[byte]) flip(byte, at);
    }
    return masks;
  }
}
