import { upper, type Bytes } from '../../base/bytes.ts';
import { parseInt64 } from '../../base/int64.ts';
import { hasFixedLength, minWords, requiredWords, type Args, type Grammar, type ValueGrammar } from './args.ts';

/** Where a command's keys are, in the terms of COMMAND INFO. */
export interface KeySpec {
  readonly flags: readonly string[];
  readonly begin: { readonly index: number } | { readonly keyword: string; readonly startFrom: number } | 'unknown';
  readonly find:
    | { readonly lastKey: number; readonly keyStep: number; readonly limit: number }
    | { readonly keyNumIndex: number; readonly firstKey: number; readonly keyStep: number }
    | 'unknown';
}

export interface KeyPosition {
  readonly index: number;
  readonly flags: readonly string[];
}

const ONE_KEY = { lastKey: 0, keyStep: 1, limit: 0 };

function leadingKey(grammar: Grammar | null): ValueGrammar | undefined {
  if (grammar?.kind === 'block') return leadingKey(Object.values(grammar.parts)[0]);
  return grammar?.kind === 'value' && grammar.access ? grammar : undefined;
}

export function deriveKeySpecs(args: Args, firstIndex: number): KeySpec[] {
  const parts = Object.values(args);
  const specs: KeySpec[] = [];
  let index = firstIndex;
  parts.forEach((part, position) => {
    const flags = leadingKey(part.kind === 'list' ? part.item : part)?.access;
    if (part.kind === 'token') {
      for (const [keyword, next] of Object.entries(part.choices)) {
        const access = leadingKey(next)?.access;
        if (access) specs.push({ flags: access, begin: { keyword, startFrom: index }, find: ONE_KEY });
      }
    } else if (flags && part.kind === 'list') {
      const keyStep = minWords(part.item);
      const after = parts.slice(position + 1).reduce((sum, later) => sum + requiredWords(later), 0);
      const find = part.count ? { keyNumIndex: 0, firstKey: 1, keyStep } : { lastKey: -1 - after, keyStep, limit: 0 };
      specs.push({ flags, begin: { index }, find });
    } else if (flags) specs.push({ flags, begin: { index }, find: ONE_KEY });
    if (hasFixedLength(part)) index += minWords(part);
  });
  return specs;
}

/** Finds keys without parsing the command, so it also serves one that is queued or half typed. */
export function findKeys(specs: readonly KeySpec[], argv: readonly Bytes[]): KeyPosition[] {
  const found: KeyPosition[] = [];
  for (const { flags, begin, find } of specs) {
    if (begin === 'unknown' || find === 'unknown') continue;
    let first =
      'index' in begin
        ? begin.index
        : argv.findIndex((word, i) => i >= begin.startFrom && upper(word) === begin.keyword) + 1;
    if (first === 0) continue;
    let last: number;
    if ('keyNumIndex' in find) {
      const count = Number(parseInt64(argv[first + find.keyNumIndex] ?? '') ?? 0);
      first += find.firstKey;
      last = first + (count - 1) * find.keyStep;
      if (last >= argv.length) continue;
    } else if (find.lastKey >= 0) last = first + find.lastKey;
    else last = first + Math.floor((argv.length - first) / (find.limit || 1)) + find.lastKey;
    for (let index = first; index <= last && index < argv.length; index += find.keyStep) found.push({ index, flags });
  }
  return found;
}
