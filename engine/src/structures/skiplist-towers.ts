/**
 * A skiplist's towers, side by side in one block of 32-bit words, so that a search misses the processor's cache once
 * for each hop and a copy is one call:
 *
 *   <score, 2 words> <backward> <member's number and height> then, for each level from the ground: <forward> <span>
 */
import { EMPTY, type Bytes } from '../base/bytes.ts';

/** A tower, by the place of its first word. */
export type Tower = number;

export const MAX_HEIGHT = 32;
/** Nothing links to the header, so its place also stands for a link to nothing. */
export const HEADER: Tower = 0;
export const NOTHING: Tower = 0;

const BACKWARD = 2;
const LABEL = 3;
const LEVELS = 4;
const HEIGHT_BITS = 5;
const FIRST_WORDS = 128;
const LONGEST_RUN = 1024;

function wordsFor(height: number): number {
  return LEVELS + 2 * height;
}

export class Towers {
  private words = new Int32Array(FIRST_WORDS);
  private scores = new Float64Array(this.words.buffer);
  private used = 0;
  private members: Bytes[] = [];
  /** For each height, a chain of unused towers through their backward links. */
  private spare: Tower[] = new Array<Tower>(MAX_HEIGHT + 1).fill(NOTHING);

  constructor() {
    this.add(EMPTY, 0, MAX_HEIGHT);
  }

  /** Towers in use or spare. */
  get capacity(): number {
    return this.members.length;
  }

  score(tower: Tower): number {
    return this.scores[tower >> 1];
  }

  setScore(tower: Tower, score: number): void {
    this.scores[tower >> 1] = score;
  }

  member(tower: Tower): Bytes {
    return this.members[this.words[tower + LABEL] >> HEIGHT_BITS];
  }

  height(tower: Tower): number {
    return (this.words[tower + LABEL] & (MAX_HEIGHT - 1)) + 1;
  }

  backward(tower: Tower): Tower {
    return this.words[tower + BACKWARD];
  }

  setBackward(tower: Tower, to: Tower): void {
    this.words[tower + BACKWARD] = to;
  }

  /** Level 0 is the ground. */
  forward(tower: Tower, level: number): Tower {
    return this.words[tower + LEVELS + 2 * level];
  }

  /** How many positions the link advances; for a link to nothing, how many towers are left. */
  span(tower: Tower, level: number): number {
    return this.words[tower + LEVELS + 2 * level + 1];
  }

  link(tower: Tower, level: number, to: Tower, span: number): void {
    this.words[tower + LEVELS + 2 * level] = to;
    this.words[tower + LEVELS + 2 * level + 1] = span;
  }

  stretch(tower: Tower, level: number, by: number): void {
    this.words[tower + LEVELS + 2 * level + 1] += by;
  }

  /** A tower whose links are yet to be set. */
  add(member: Bytes, score: number, height: number): Tower {
    if (this.spare[height] === NOTHING) this.carve(height);
    const tower = this.spare[height];
    this.spare[height] = this.backward(tower);
    this.members[this.words[tower + LABEL] >> HEIGHT_BITS] = member;
    this.setScore(tower, score);
    return tower;
  }

  free(tower: Tower): void {
    const height = this.height(tower);
    this.members[this.words[tower + LABEL] >> HEIGHT_BITS] = EMPTY;
    this.setBackward(tower, this.spare[height]);
    this.spare[height] = tower;
  }

  clone(): Towers {
    const copy = new Towers();
    copy.use(this.words.slice(0, this.used));
    copy.used = this.used;
    copy.members = this.members.slice();
    copy.spare = this.spare.slice();
    return copy;
  }

  /** Towers of one height are made in runs, so that the tall ones, which every search passes, share few pages of memory. */
  private carve(height: number): void {
    const count = Math.max(1, Math.min(LONGEST_RUN, Math.floor(this.capacity / 4 ** (height + 1))));
    const first = this.used;
    const size = wordsFor(height);
    this.used += count * size;
    if (this.used > this.words.length) this.resize(2 * (this.used - (this.used >> 2)));
    for (let tower = first; tower < this.used; tower += size) {
      this.words[tower + LABEL] = ((this.members.push(EMPTY) - 1) << HEIGHT_BITS) | (height - 1);
      this.setBackward(tower, tower + size < this.used ? tower + size : NOTHING);
    }
    this.spare[height] = first;
  }

  private resize(length: number): void {
    const words = new Int32Array(length);
    words.set(this.words);
    this.use(words);
  }

  private use(words: Int32Array<ArrayBuffer>): void {
    this.words = words;
    this.scores = new Float64Array(words.buffer);
  }
}
