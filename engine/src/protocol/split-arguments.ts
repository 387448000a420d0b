import { asBytes, type Bytes } from '../base/bytes.ts';

export interface Word {
  readonly value: Bytes;
  /** Offsets in the line, quotes included. */
  readonly start: number;
  readonly end: number;
}

export interface SplitLine {
  /** On a problem, the last word is the one at fault, as far as it could be read. */
  readonly words: Word[];
  readonly problem?: { readonly kind: 'open-quote' | 'text-after-quote'; readonly at: number };
}

const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', b: '\b', a: '\x07' };
const SPACE = /[ \t\n\r\v\f]/;
const WORD_END = /[ \t\n\r]/;

/** Reads from the opening quote at `open`; `end` is the closing quote, or the line's length if there is none. */
function readQuoted(line: string, open: number): { text: string; end: number } {
  const quote = line[open];
  let text = '';
  let i = open + 1;
  for (; i < line.length && line[i] !== quote; i++) {
    const escaped = line[i] === '\\' ? line[i + 1] : undefined;
    if (escaped === undefined || (quote === "'" && escaped !== "'")) text += line[i];
    else if (/^x[0-9a-fA-F]{2}/.test(line.slice(i + 1, i + 4))) {
      text += String.fromCharCode(parseInt(line.slice(i + 2, i + 4), 16));
      i += 3;
    } else {
      text += ESCAPES[escaped] ?? escaped;
      i++;
    }
  }
  return { text, end: i };
}

/** Splits a line into arguments as redis-cli and the inline protocol do. */
export function splitArguments(line: Bytes): SplitLine {
  const words: Word[] = [];
  for (let i = 0; i < line.length;) {
    if (SPACE.test(line[i])) {
      i++;
      continue;
    }
    const start = i;
    while (i < line.length && !WORD_END.test(line[i]) && line[i] !== '"' && line[i] !== "'") i++;
    const plain = line.slice(start, i);
    if (i === line.length || WORD_END.test(line[i])) {
      words.push({ value: asBytes(plain), start, end: i });
      continue;
    }
    const { text, end } = readQuoted(line, i);
    words.push({ value: asBytes(plain + text), start, end: Math.min(end + 1, line.length) });
    if (end === line.length) return { words, problem: { kind: 'open-quote', at: i } };
    i = end + 1;
    if (i < line.length && !SPACE.test(line[i])) return { words, problem: { kind: 'text-after-quote', at: i } };
  }
  return { words };
}

const ESCAPED: Record<string, string> = {
  ...Object.fromEntries(Object.entries(ESCAPES).map(([letter, char]) => [char, `\\${letter}`])),
  '"': '\\"',
  '\\': '\\\\',
};

/** Escapes bytes as redis-cli prints them between double quotes. */
export function escapeBytes(bytes: string): string {
  return bytes.replace(
    /[^ -~]|["\\]/g,
    (char) => ESCAPED[char] ?? `\\x${char.charCodeAt(0).toString(16).padStart(2, '0')}`,
  );
}

export function quote(bytes: string): string {
  return `"${escapeBytes(bytes)}"`;
}

/** An ASCII line that `splitArguments` reads back as these arguments. */
export function joinArguments(argv: readonly string[]): string {
  return argv.map((word) => (/^[!#-&(-~]+$/.test(word) ? word : quote(word))).join(' ');
}
