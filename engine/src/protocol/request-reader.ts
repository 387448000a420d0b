import { asBytes, EMPTY, fromBuffer, type Bytes } from '../base/bytes.ts';
import { parseInt64 } from '../base/int64.ts';
import { splitArguments } from './split-arguments.ts';

/** The stream cannot be followed any further: the client is told why and dropped. */
export class ProtocolError extends Error {
  constructor(problem: string) {
    super(`ERR Protocol error: ${problem}`);
  }
}

export interface RequestLimits {
  readonly words: number;
  readonly wordBytes: number;
  readonly requestBytes: number;
}

const STAR = 42;
const DOLLAR = 36;
const CR = 13;
const LF = 10;
const LONGEST_LINE = 64 * 1024;
const LONG_WORD = 24;
const SHORTEST_BULK = '$1\r\nx\r\n'.length;
const NAME_SLOTS = 64;
/** A stated count is believed, before the words arrive, only up to this. */
const PRESIZED_WORDS = 1024;
/** In place of a count. Both are small integers, so that reading one never makes a float. */
const INCOMPLETE = -2;
const INVALID = -3;
/** About what JavaScript spends on a word beyond its text. */
const WORD_OVERHEAD = 40;
const NO_BYTES: Uint8Array = new Uint8Array(0);

/** Turns a stream of chunks into commands, in RESP or inline, in time linear in their size however they are cut. */
export class RequestReader {
  private buffer = NO_BYTES;
  private at = 0;
  private end = 0;
  /** The request being read, and how many words it will have; 0 between requests. */
  private words: Bytes[] = [];
  private expected = 0;
  private wordsRead = 0;
  private requestBytes = 0;

  /** A client uses few command names, and a string that has been looked up once is found faster again. */
  private readonly names = new Array<Bytes>(NAME_SLOTS).fill(EMPTY);

  constructor(
    public limits: RequestLimits,
    /** For long words, where the host may have a quicker way. */
    private readonly decodeLong: typeof fromBuffer = fromBuffer,
  ) {}

  /** The memory that unread bytes and an unfinished request take. */
  get heldBytes(): number {
    return this.bufferedBytes + (this.expected === 0 ? 0 : this.requestBytes + this.wordsRead * WORD_OVERHEAD);
  }

  private get bufferedBytes(): number {
    return this.end - this.at;
  }

  feed(chunk: Uint8Array): void {
    const kept = this.bufferedBytes;
    if (kept === 0) {
      this.buffer = chunk;
      this.at = 0;
      this.end = chunk.length;
      return;
    }
    if (this.end + chunk.length > this.buffer.length) {
      const grown = new Uint8Array(2 * kept + chunk.length);
      grown.set(this.buffer.subarray(this.at, this.end));
      this.buffer = grown;
      this.at = 0;
      this.end = kept;
    }
    this.buffer.set(chunk, this.end);
    this.end += chunk.length;
  }

  /** The next whole command, or undefined until more is fed. */
  next(): Bytes[] | undefined {
    while (this.expected === 0) {
      if (this.at === this.end) return this.rest();
      if (this.buffer[this.at] !== STAR) {
        const words = this.inline();
        if (words?.length !== 0) return words;
        continue;
      }
      const count = this.count('mbulk');
      if (count === INCOMPLETE) return undefined;
      if (count === INVALID || count > this.limits.words) throw new ProtocolError('invalid multibulk length');
      this.expected = Math.max(0, count);
      this.words = this.expected <= PRESIZED_WORDS ? new Array<Bytes>(this.expected) : [];
      this.wordsRead = 0;
      this.requestBytes = 0;
    }
    for (this.shortWords(); this.wordsRead < this.expected; this.shortWords()) if (!this.word()) return undefined;
    this.expected = 0;
    return this.words;
  }

  /** An idle connection must not keep its last request alive. */
  private rest(): undefined {
    this.buffer = NO_BYTES;
    this.words = [];
  }

  /** Reads on for as long as words are short, plainly written and all here, which nearly all are. */
  private shortWords(): void {
    const { buffer, end, words, expected } = this;
    let { at, wordsRead } = this;
    let room = this.limits.requestBytes - this.requestBytes;
    const longest = Math.min(LONG_WORD - 1, this.limits.wordBytes);
    while (wordsRead < expected && at + SHORTEST_BULK <= end && buffer[at] === DOLLAR) {
      let length = buffer[at + 1] - 48;
      let from = at + 4;
      if (length < 1 || length > 9) break;
      if (buffer[at + 2] !== CR) {
        const digit = buffer[at + 2] - 48;
        if (digit < 0 || digit > 9 || buffer[at + 3] !== CR) break;
        length = length * 10 + digit;
        from++;
      }
      if (length > longest || length > room || from + length + 2 > end) break;
      words[wordsRead] = wordsRead++ === 0 ? this.name(from, length) : fromBuffer(buffer, from, from + length);
      room -= length;
      at = from + length + 2;
    }
    this.at = at;
    this.wordsRead = wordsRead;
    this.requestBytes = this.limits.requestBytes - room;
  }

  private word(): boolean {
    const start = this.at;
    if (start === this.end) return false;
    const length = this.count('bulk');
    if (length === INCOMPLETE) return false;
    if (this.buffer[start] !== DOLLAR)
      throw new ProtocolError(`expected '$', got '${String.fromCharCode(this.buffer[start])}'`);
    if (!(length >= 0 && length <= this.limits.wordBytes)) throw new ProtocolError('invalid bulk length');
    if (this.requestBytes + length > this.limits.requestBytes) throw new ProtocolError('request too big');
    if (this.at + length + 2 > this.end) {
      this.at = start;
      return false;
    }
    this.words[this.wordsRead++] = this.decodeLong(this.buffer, this.at, this.at + length);
    this.requestBytes += length;
    this.at += length + 2;
    return true;
  }

  private name(at: number, length: number): Bytes {
    const { buffer, names } = this;
    const slot = (buffer[at] * 7 + buffer[at + 1] * 3 + length) & (NAME_SLOTS - 1);
    const known = names[slot];
    let same = length === known.length;
    for (let i = 0; same && i < length; i++) same = buffer[at + i] === known.charCodeAt(i);
    return same ? known : (names[slot] = fromBuffer(buffer, at, at + length));
  }

  /** Reads the number after a type byte. Every negative one is given as -1. */
  private count(kind: 'mbulk' | 'bulk'): number {
    const { buffer, end } = this;
    const first = this.at + 1;
    let value = 0;
    let plain = buffer[first] !== 48;
    let i = first;
    for (; i < end && buffer[i] !== CR; i++) {
      const digit = buffer[i] - 48;
      if (digit < 0 || digit > 9) plain = false;
      value = (value * 10 + digit) | 0;
    }
    if (i + 1 >= end) {
      if (end - first > LONGEST_LINE) throw new ProtocolError(`too big ${kind} count string`);
      return INCOMPLETE;
    }
    this.at = i + 2;
    if (plain && i > first && i - first < 10) return value;
    const unusual = parseInt64(fromBuffer(buffer, first, i));
    return unusual === undefined || unusual > 2 ** 30 ? INVALID : Math.max(-1, Number(unusual)) | 0;
  }

  private inline(): Bytes[] | undefined {
    const length = this.buffer.subarray(this.at, this.end).indexOf(LF);
    if ((length < 0 ? this.bufferedBytes : length) > LONGEST_LINE) throw new ProtocolError('too big inline request');
    if (length < 0) return undefined;
    const line = fromBuffer(this.buffer, this.at, this.at + length);
    this.at += length + 1;
    const { words, problem } = splitArguments(asBytes(line.split('\0')[0]));
    if (problem) throw new ProtocolError('unbalanced quotes in request');
    return words.map((word) => word.value);
  }
}
