import { lower } from './bytes.ts';
import { fail } from './errors.ts';
import { Segment } from './glob-segment.ts';
import { unmodelled } from './unmodelled.ts';

const [STAR, ANY, OPEN, CLOSE, ESCAPE, NEGATE, DASH] = Array.from('*?[]\\^-', (char) => char.charCodeAt(0));
const EVERY_BYTE = new Uint8Array(256).fill(1);

/** Searching a text no longer than this costs about as much as reaching it. */
const SHORT_TEXT = 64;
const MAX_SPECIALS = 100_000;
/** A search for a segment with wildcards takes a step for every 32 of its bytes, at each byte of the text. */
const MAX_SEARCHED_WIDTH = 1024;
const TOO_MANY = `ERR the playground's glob patterns hold at most ${MAX_SPECIALS} wildcards and escapes`;
const TOO_WIDE = `ERR the playground's glob patterns match at most ${MAX_SEARCHED_WIDTH} bytes between two stars with ? or [ among them`;

/** The limits are for a command that gives a pattern. One that is already kept, as in a stored workspace, is spared them. */
type Limits = 'limited' | 'unlimited';

/** The index of the first special character at or after `from`, or the pattern's length. */
function literalEnd(pattern: string, from: number): number {
  let p = from;
  while (p < pattern.length && !isSpecial(pattern.charCodeAt(p))) p++;
  return p;
}

function isSpecial(char: number): boolean {
  return char === STAR || char === ANY || char === OPEN || char === ESCAPE;
}

/** C compares the ends as signed chars, so bytes over 127 sort first. */
function addRange(accepts: Uint8Array, one: number, other: number, value: number): void {
  const [low, high] = [Math.min(one, other), Math.max(one, other)];
  if (low < 128 && high >= 128) accepts.fill(value, high).fill(value, 0, low + 1);
  else accepts.fill(value, low, high + 1);
}

/** Adds the class that starts at `start` to the segment, and gives the index after it. */
function readClass(pattern: string, start: number, segment: Segment): number {
  const negated = pattern.charCodeAt(start) === NEGATE;
  const accepts = new Uint8Array(256).fill(Number(negated));
  const listed = Number(!negated);
  let p = negated ? start + 1 : start;
  for (; p < pattern.length && pattern.charCodeAt(p) !== CLOSE; p++) {
    const first = pattern.charCodeAt(p);
    if (first === ESCAPE && p + 1 < pattern.length) accepts[pattern.charCodeAt(++p)] = listed;
    else if (p + 2 < pattern.length && pattern.charCodeAt(p + 1) === DASH)
      addRange(accepts, first, pattern.charCodeAt((p += 2)), listed);
    else accepts[first] = listed;
  }
  segment.addWildcard(accepts);
  return p + 1;
}

/** Redis's glob, read once for many texts. Each segment is taken at the first place that it fits, so none is tried twice. */
export class Glob {
  private readonly head = new Segment();
  private readonly middle: Segment[] = [];
  /** What follows the last star, if there is one. */
  private tail: Segment | undefined = undefined;
  private readonly leastLength: number;
  /** The most that `matches` does for each byte of a text, beyond reading the pattern once. */
  readonly stepsPerByte: number;
  /** Its wildcards and escapes, a row of stars being one. */
  specials = 0;
  readonly isPastLimits: boolean;

  constructor(pattern: string, limits: Limits = 'limited') {
    for (let p = 0; p < pattern.length;) {
      p = this.read(pattern, p);
      if (this.specials > MAX_SPECIALS && limits === 'limited') fail(TOO_MANY);
    }
    const isTooWide = ({ isLiteral, width }: Segment): boolean => !isLiteral && width > MAX_SEARCHED_WIDTH;
    this.isPastLimits = this.specials > MAX_SPECIALS || this.middle.some(isTooWide);
    if (limits === 'limited' && this.isPastLimits) fail(TOO_WIDE);
    this.stepsPerByte = this.middle.reduce((most, { stepsPerByte }) => Math.max(most, stepsPerByte), 0);
    const widths = this.middle.reduce((sum, { width }) => sum + width, this.head.width + (this.tail?.width ?? 0));
    // In Redis not even a star matches an empty text.
    this.leastLength = this.tail ? Math.max(1, widths) : widths;
  }

  matches(text: string): boolean {
    const { head, middle, tail } = this;
    if (text.length < this.leastLength) return false;
    if (text.length > SHORT_TEXT) unmodelled.bytes += this.leastLength + text.length * this.stepsPerByte;
    if (!head.matchesAt(text, 0)) return false;
    if (tail === undefined) return text.length === head.width;
    const end = text.length - tail.width;
    if (!tail.matchesAt(text, end)) return false;
    let at = head.width;
    for (let i = 0; i < middle.length; i++) {
      const found = middle[i].findIn(text, at);
      if (found < 0) return false;
      at = found + middle[i].width;
    }
    return at <= end;
  }

  /** Takes in what starts at `p`, and gives the index after it. */
  private read(pattern: string, p: number): number {
    const segment = this.tail ?? this.head;
    const char = pattern.charCodeAt(p);
    if (!isSpecial(char)) {
      const end = literalEnd(pattern, p);
      segment.addLiteral(pattern.slice(p, end));
      return end;
    }
    if (char === STAR && this.tail?.width === 0) return p + 1;
    this.specials++;
    if (char === OPEN) return readClass(pattern, p + 1, segment);
    if (char === ESCAPE) {
      segment.addLiteral(pattern[p + 1] ?? '\\');
      return p + 2;
    }
    if (char === ANY) segment.addWildcard(EVERY_BYTE);
    else {
      if (this.tail) this.middle.push(this.tail);
      this.tail = new Segment();
    }
    return p + 1;
  }
}

const CACHE_BYTES = 16 * 1024 * 1024;
/** About what a glob spends on each of its bytes and specials, at most. */
const BYTE_WEIGHT = 8;
const SPECIAL_WEIGHT = 400;
const cache = new Map<string, Glob>();
let cachedBytes = 0;

/** Fails if the pattern is past the playground's limits, so call it before keeping one to match later. */
export function globOf(pattern: string, limits?: Limits): Glob {
  const known = cache.get(pattern);
  if (known) return known;
  const glob = new Glob(pattern, limits);
  if (glob.isPastLimits || pattern.length * BYTE_WEIGHT > CACHE_BYTES) return glob;
  const weight = pattern.length * BYTE_WEIGHT + Math.max(1, glob.specials) * SPECIAL_WEIGHT;
  if ((cachedBytes += weight) > CACHE_BYTES) {
    cache.clear();
    cachedBytes = weight;
  }
  cache.set(pattern, glob);
  return glob;
}

export function matchesGlob(pattern: string, text: string, limits?: Limits): boolean {
  // The plain start of a pattern settles most tests, sooner than its glob could be looked up.
  for (let p = 0; p < pattern.length; p++) {
    const char = pattern.charCodeAt(p);
    if (char === STAR && p === pattern.length - 1) return text !== '';
    if (isSpecial(char)) return globOf(pattern, limits).matches(text);
    if (p === text.length || char !== text.charCodeAt(p)) return false;
  }
  return pattern.length === text.length;
}

export function matchesGlobIgnoringCase(pattern: string, text: string): boolean {
  return matchesGlob(lower(pattern), lower(text));
}

/** A filter box's test: a glob pattern, or with no special character a piece of the name. */
export function nameFilter(filter: string): (name: string) => boolean {
  if (!/[*?[]/.test(filter)) return (name) => name.includes(filter);
  const glob = new Glob(filter, 'unlimited');
  return (name) => glob.matches(name);
}
