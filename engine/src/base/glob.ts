import { lower } from './bytes.ts';

const [STAR, ANY, OPEN, CLOSE, ESCAPE, NEGATE, DASH] = Array.from('*?[]\\^-', (char) => char.charCodeAt(0));

/** C compares range ends as signed chars, so bytes over 127 sort first. */
function signed(byte: number): number {
  return (byte << 24) >> 24;
}

/** Tests `byte` against the class that starts at `start`; gives the index after the class, or -1. */
function matchClass(pattern: string, start: number, byte: number): number {
  const negated = pattern.charCodeAt(start) === NEGATE;
  let found = false;
  let p = negated ? start + 1 : start;
  for (; p < pattern.length && pattern.charCodeAt(p) !== CLOSE; p++) {
    const first = pattern.charCodeAt(p);
    if (first === ESCAPE && p + 1 < pattern.length) {
      if (pattern.charCodeAt(++p) === byte) found = true;
    } else if (p + 2 < pattern.length && pattern.charCodeAt(p + 1) === DASH) {
      p += 2;
      const ends = [signed(first), signed(pattern.charCodeAt(p))];
      if (signed(byte) >= Math.min(...ends) && signed(byte) <= Math.max(...ends)) found = true;
    } else if (first === byte) found = true;
  }
  return found === negated ? -1 : Math.min(p + 1, pattern.length);
}

function matchOne(pattern: string, p: number, byte: number): number {
  const char = pattern.charCodeAt(p);
  if (char === ANY) return p + 1;
  if (char === OPEN) return matchClass(pattern, p + 1, byte);
  const literal = char === ESCAPE && p + 1 < pattern.length ? p + 1 : p;
  return pattern.charCodeAt(literal) === byte ? literal + 1 : -1;
}

/** Redis's glob. Only the latest star is ever retried, so the time is at most pattern length times text length. */
export function matchesGlob(pattern: string, text: string): boolean {
  if (text === '') return pattern === '';
  let p = 0;
  let afterStar = -1;
  let retryFrom = 0;
  for (let t = 0; t < text.length;) {
    if (p < pattern.length && pattern.charCodeAt(p) === STAR) {
      afterStar = ++p;
      if (p === pattern.length) return true;
      retryFrom = t;
      continue;
    }
    const next = p < pattern.length ? matchOne(pattern, p, text.charCodeAt(t)) : -1;
    if (next >= 0) {
      p = next;
      t++;
    } else if (afterStar < 0) return false;
    else {
      p = afterStar;
      t = ++retryFrom;
    }
  }
  while (p < pattern.length && pattern.charCodeAt(p) === STAR) p++;
  return p === pattern.length;
}

export function matchesGlobIgnoringCase(pattern: string, text: string): boolean {
  return matchesGlob(lower(pattern), lower(text));
}

/** A filter box's test: a glob pattern, or with no special character a piece of the name. */
export function nameFilter(filter: string): (name: string) => boolean {
  return /[*?[]/.test(filter) ? (name) => matchesGlob(filter, name) : (name) => name.includes(filter);
}
