/** POSIX extended regular expressions over bytes, with the usual backslash shorthands, as ARGREP takes them. */
import { fail } from '../errors.ts';

export type Anchor = '^' | '$' | '<' | '>' | 'b' | 'B' | 'end';

export type Pattern =
  /** `accepts` has an entry for each byte; `listed` counts them if each was written out, and is otherwise 0. */
  | { readonly kind: 'byte'; readonly accepts: Uint8Array; readonly listed: number }
  | { readonly kind: 'anchor'; readonly anchor: Anchor }
  | { readonly kind: 'sequence' | 'choice'; readonly parts: readonly Pattern[] }
  | { readonly kind: 'repeat'; readonly part: Pattern; readonly min: number; readonly max: number };

const MAX_REPEAT = 255;
const MAX_DEPTH = 100;
const NOTHING: Pattern = { kind: 'sequence', parts: [] };

/** Each pair of characters is a range. */
const CLASSES = new Map(
  Object.entries({
    alpha: 'azAZ',
    digit: '09',
    alnum: 'azAZ09',
    upper: 'AZ',
    lower: 'az',
    xdigit: '09afAF',
    space: '\t\r  ',
    blank: '\t\t  ',
    punct: '!/:@[`{~',
    print: ' ~',
    graph: '!~',
    cntrl: '\0\x1f\x7f\x7f',
  }),
);
const SHORTHANDS: Partial<Record<string, string>> = { d: '09', w: 'azAZ09__', s: '\t\r  ' };
const CONTROLS: Partial<Record<string, string>> = { t: '\t', n: '\n', r: '\r', f: '\f', a: '\x07', e: '\x1b' };

function invalidPattern(why: string): never {
  return fail(`ERR invalid regular expression: ${why}`);
}

function canBeEmpty(pattern: Pattern): boolean {
  if (pattern.kind === 'repeat') return pattern.min === 0 || canBeEmpty(pattern.part);
  if (pattern.kind === 'sequence') return pattern.parts.every(canBeEmpty);
  return pattern.kind === 'choice' ? pattern.parts.some(canBeEmpty) : pattern.kind === 'anchor';
}

/** The parts in a row, looking through groups that offer no choice. */
function inARow(pattern: Pattern): readonly Pattern[] {
  const isRow = pattern.kind === 'sequence' || (pattern.kind === 'choice' && pattern.parts.length === 1);
  return isRow && pattern.parts.length > 0 ? pattern.parts.flatMap(inARow) : [pattern];
}

/** Whether it is one plain string, or a choice of them. */
function isPlain(row: readonly Pattern[]): boolean {
  const [first] = row;
  if (row.length > 1) return row.every((part) => part.kind === 'byte' && part.listed === 1);
  if (first?.kind === 'choice') return first.parts.every((part) => isPlain(inARow(part)));
  return first?.kind === 'byte' && first.listed > 0;
}

function isAnchor(part: Pattern | undefined, anchor: Anchor): boolean {
  return part?.kind === 'anchor' && part.anchor === anchor;
}

/** To Redis's matcher a NUL byte looks like the end, but not to its shortcut for plain strings. */
function withTrueEnd(pattern: Pattern): Pattern {
  const row = inARow(pattern);
  if (!isAnchor(row.at(-1), '$') || !isPlain(row.slice(isAnchor(row[0], '^') ? 1 : 0, -1))) return pattern;
  return { kind: 'sequence', parts: [...row.slice(0, -1), { kind: 'anchor', anchor: 'end' }] };
}

class Parser {
  private at = 0;
  private depth = 0;
  private groups = 0;
  private lastCapture: Pattern | undefined = undefined;
  /** Redis's shortcut is not for a pattern that changes its flags, or has a group directly around another or the whole. */
  private allowsShortcut = true;
  private highestBackReference = -1;

  constructor(
    private readonly source: string,
    private ignoreCase: boolean,
  ) {}

  whole(): Pattern {
    const pattern = this.choice();
    this.noteCapture(pattern);
    if (this.highestBackReference > this.groups) invalidPattern('Invalid back reference');
    if (this.highestBackReference >= 0) fail('ERR regular expression backreferences are not supported');
    return this.allowsShortcut ? withTrueEnd(pattern) : pattern;
  }

  private take(token: RegExp): RegExpExecArray | null {
    token.lastIndex = this.at;
    const match = token.exec(this.source);
    if (match) this.at = token.lastIndex;
    return match;
  }

  private choice(): Pattern {
    const parts = [this.sequence()];
    while (this.take(/\|/y)) parts.push(this.sequence());
    return { kind: 'choice', parts };
  }

  private sequence(): Pattern {
    const parts: Pattern[] = [];
    const ends = this.depth > 0 ? '|)' : '|';
    while (this.at < this.source.length && !ends.includes(this.source[this.at])) parts.push(this.repeated(this.atom()));
    return { kind: 'sequence', parts };
  }

  private repeated(part: Pattern): Pattern {
    const operator = this.take(/[*+?{]/y)?.[0];
    if (!operator) return part;
    const [min, max] = operator === '{' ? this.bounds() : [operator === '+' ? 1 : 0, operator === '?' ? 1 : Infinity];
    // Laziness changes where a match ends, never whether there is one.
    if (!this.take(/\?/y) && this.take(/[*+]/y)) invalidPattern('Invalid use of repetition operators');
    // In Redis an anchor must hold even where it is optional, as in `^*a`.
    const least = min === 0 && max > 0 && canBeEmpty(part) ? 1 : min;
    return this.repeated({ kind: 'repeat', part, min: least, max });
  }

  private bounds(): [min: number, max: number] {
    const [text, low, comma, high] = this.take(/(\d*)(,?)(\d*)/y)!;
    const [min, max] = [Number(low), comma ? Number(high || Infinity) : Number(low)];
    if (min > max) invalidPattern('Invalid contents of {}');
    if (Math.max(min, Number(high)) > MAX_REPEAT) invalidPattern(`Maximum repetition in {} larger than ${MAX_REPEAT}`);
    if (this.at === this.source.length) invalidPattern("Missing '}'");
    if (!text || !this.take(/\}/y)) invalidPattern('Invalid contents of {}');
    return [min, max];
  }

  private atom(): Pattern {
    if ('*+?{'.includes(this.source[this.at])) return NOTHING;
    const char = this.source[this.at++];
    if (char === '(') return this.group();
    if (char === '[') return this.bracket();
    if (char === '\\') return this.escape();
    if (char === '^' || char === '$') return { kind: 'anchor', anchor: char };
    return char === '.' ? this.bytes('', true) : this.bytes(char + char);
  }

  private group(): Pattern {
    const outer = this.ignoreCase;
    const flags = this.take(/\?([inrU]*)(?:-([inrU]*))?([:)])/y);
    if (!flags && this.source[this.at] === '?') invalidPattern('Invalid regexp');
    if (flags) this.ignoreCase = (outer || flags[1].includes('i')) && !flags[2]?.includes('i');
    else this.groups++;
    if (this.ignoreCase !== outer || /[nrU]/.test(flags?.[1] ?? '')) this.allowsShortcut = false;
    // Flags with no colon hold for the rest of the group around them.
    const nests = flags?.[3] === ')' ? 0 : 1;
    this.depth += nests;
    if (this.depth > MAX_DEPTH) fail(`ERR the playground's regular expressions nest at most ${MAX_DEPTH} groups`);
    const inner = this.choice();
    if (nests && !this.take(/\)/y)) invalidPattern("Missing ')'");
    this.depth -= nests;
    this.ignoreCase = outer;
    if (!flags) this.noteCapture(inner);
    return inner;
  }

  private noteCapture(pattern: Pattern): void {
    let inner = pattern;
    while ('parts' in inner && inner.parts.length === 1 && inner !== this.lastCapture) inner = inner.parts[0];
    if (inner === this.lastCapture) this.allowsShortcut = false;
    this.lastCapture = pattern;
  }

  private escape(): Pattern {
    const char = this.source[this.at++] ?? invalidPattern('Trailing backslash');
    if ('<>bB'.includes(char)) return { kind: 'anchor', anchor: char as Anchor };
    if (char >= '0' && char <= '9') this.highestBackReference = Math.max(this.highestBackReference, Number(char));
    if (char === 'Q') {
      const quoted = this.take(/(.*?)(?:\\E|$)/sy)![1];
      return { kind: 'sequence', parts: Array.from(quoted, (literal) => this.bytes(literal + literal)) };
    }
    if (char === 'x') {
      const [, braced, bare] = this.take(/\{([\da-f]*)\}|([\da-f]{0,2})/iy)!;
      return this.bytes(String.fromCharCode(parseInt(`0${braced ?? bare}`, 16)).repeat(2));
    }
    const shorthand = SHORTHANDS[char.toLowerCase()];
    return shorthand ? this.bytes(shorthand, char < 'a') : this.bytes((CONTROLS[char] ?? char).repeat(2));
  }

  private bracket(): Pattern {
    const negated = this.take(/\^/y) !== null;
    let ranges = '';
    do ranges += this.bracketItem(ranges === '');
    while (!this.take(/\]/y));
    return this.bytes(ranges, negated);
  }

  private bracketItem(isFirst: boolean): string {
    const range = this.take(/(.)-([^\]])/sy);
    if (range) return range[1] <= range[2] ? range[1] + range[2] : invalidPattern('Invalid character range');
    if (this.take(/\[[.=]/y)) invalidPattern('Unknown collating element');
    const name = this.take(/\[:([^:]*)(?::.?)?/sy)?.[1];
    if (name !== undefined) return CLASSES.get(name) ?? invalidPattern('Unknown character class name');
    if (!isFirst && this.take(/-[^\]]/y)) invalidPattern('Invalid character range');
    return (this.source[this.at++] ?? invalidPattern("Missing ']'")).repeat(2);
  }

  private bytes(ranges: string, negated = false): Pattern {
    const accepts = new Uint8Array(256);
    for (let i = 0; i < ranges.length; i += 2) accepts.fill(1, ranges.charCodeAt(i), ranges.charCodeAt(i + 1) + 1);
    if (this.ignoreCase) for (let A = 65; A <= 90; A++) accepts[A] = accepts[A + 32] |= accepts[A];
    const listed = !negated && /^(?:(.)\1)+$/s.test(ranges) ? ranges.length / 2 : 0;
    return { kind: 'byte', accepts: negated ? accepts.map((bit) => bit ^ 1) : accepts, listed };
  }
}

export function parsePattern(source: string, ignoreCase: boolean): Pattern {
  return new Parser(source, ignoreCase).whole();
}
