import { utf8, type Bytes } from '@keyscope/engine/base/bytes';

export const LONGEST_PASTE = 32_000;
export const LARGEST_SAMPLE_BYTES = 8192;

/** One object to store: as JSON without spaces, and as fields. A nested value stays JSON. */
export interface Sample {
  readonly json: Bytes;
  readonly fields: readonly (readonly [name: Bytes, value: Bytes])[];
}

export type Cause =
  | 'empty'
  | 'too-long'
  | 'curly-quotes'
  | 'single-quotes'
  | 'full-width'
  | 'comment'
  | 'trailing-comma'
  | 'bare-name'
  | 'unfinished'
  | 'several'
  | 'array'
  | 'not-object'
  | 'no-fields'
  | 'invalid';

export type Reading = { readonly sample: Sample } | { readonly cause: Cause };

const FENCE = /^(?:`+|~{3,})(?:[a-z][\w-]*)?([^]*?)(?:`+|~{3,})?$/i;
/** A string, a bare word or one other character. Any kind of space between them is dropped. */
const TOKEN = /"(?:[^"\\\r\n]|\\.)*"|[\w.+-]+|[^\s\u200b-\u200d\u2060]/g;

/** Tried on the text with every string emptied, so that what is inside a string is never blamed. */
const SIGNS: readonly (readonly [Cause, RegExp])[] = [
  ['comment', /\/[/*]|#/],
  ['curly-quotes', /[“”‘’]/],
  ['single-quotes', /'/],
  ['full-width', /[，：｛｝［］]/],
  ['trailing-comma', /,([}\]]|$)/],
  ['several', /}{/],
  ['bare-name', /[{,][^"{}[\],:]+:/],
  ['unfinished', /^{.*[^}]$/],
];

function parse(tokens: readonly string[]): unknown {
  try {
    return JSON.parse(tokens.join(' '));
  } catch {
    return undefined;
  }
}

/** Works on the tokens, since JSON.parse would round a 64-bit id and turn 1.0 into 1. */
function fieldsOf(tokens: readonly string[]): Sample['fields'] {
  const fields = new Map<Bytes, Bytes>();
  let depth = 0;
  let start = 1;
  for (const [at, token] of tokens.entries()) {
    if (depth === 1 && at > start && (token === ',' || token === '}')) {
      const value = tokens.slice(start + 2, at).join('');
      fields.set(utf8(JSON.parse(tokens[start])), utf8(value.startsWith('"') ? JSON.parse(value) : value));
      start = at + 1;
    }
    if (token === '{' || token === '[') depth++;
    if (token === '}' || token === ']') depth--;
  }
  return [...fields];
}

export function readSample(pasted: string): Reading {
  if (pasted.length > LONGEST_PASTE) return { cause: 'too-long' };
  const tokens = pasted.trim().replace(FENCE, '$1').match(TOKEN);
  if (!tokens) return { cause: 'empty' };
  const parsed = parse(tokens);
  if (parsed === undefined) {
    const skeleton = tokens.map((token) => (token.length > 1 && token.startsWith('"') ? '""' : token)).join('');
    return { cause: SIGNS.find(([, sign]) => sign.test(skeleton))?.[0] ?? 'invalid' };
  }
  // A log prints a stored object as a quoted string.
  if (typeof parsed === 'string' && parsed.startsWith('{')) return readSample(parsed);
  if (tokens[0] !== '{') return { cause: Array.isArray(parsed) ? 'array' : 'not-object' };
  const sample = { json: utf8(tokens.join('')), fields: fieldsOf(tokens) };
  if (sample.json.length > LARGEST_SAMPLE_BYTES) return { cause: 'too-long' };
  return sample.fields.length > 0 ? { sample } : { cause: 'no-fields' };
}
