import type { SplitLine } from '../protocol/split-arguments.ts';
import type { Problem } from './statement.ts';

const ODD_SPACE = /[\u00a0\u00ad\u1680\u2000-\u200b\u200e\u200f\u2028-\u202f\u205f\u2060\u3000\ufeff]/g;
/** With the soft hyphen and the marks of direction, which come along unseen from web pages and Windows dialogs. */
export const ZERO_WIDTH: RegExp = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/;
const CURLY = /[“”„＂‘’＇]/g;
const CURLY_DOUBLE = /[“”„＂]/;
/** Straight-quoted text, which stays; or text between quotes of which one at least is curly. */
const QUOTED =
  /(?<=^|\s)(?:"(?:[^"\\]|\\.)*"(?=\s|$)|'[^']*'(?=\s|$)|["“”„＂](.*?)(?:["“”＂](?=\s|$)|$)|['‘’＇](.*?)(?:['‘’＇](?=\s|$)|$))|[^\s"']+/gs;

const LONGEST_CORRECTED = 100_000;

function straighten(text: string): string {
  return text.replace(CURLY, (quote) => (CURLY_DOUBLE.test(quote) ? '"' : "'"));
}

function corrected(text: string): string {
  // In Lua every curly quote is a mistake; in a value, those inside it may be meant.
  const inner = /^\s*(eval|script|function)/i.test(text) ? straighten : (value: string): string => value;
  const plainSpaces = (between: string): string =>
    between.replace(ODD_SPACE, (space) => (ZERO_WIDTH.test(space) ? '' : ' '));
  let result = '';
  let end = 0;
  for (const match of text.matchAll(QUOTED)) {
    const [whole, double, single] = match;
    result += plainSpaces(text.slice(end, match.index));
    if (double !== undefined) result += `"${inner(double).replace(/(?<!\\)"/g, '\\"')}"`;
    else if (single !== undefined) result += `'${inner(single).replace(/(?<!\\)'/g, "\\'")}'`;
    else result += /^["']/.test(whole) ? whole : plainSpaces(whole);
    end = match.index + whole.length;
  }
  return (result + plainSpaces(text.slice(end))).trim();
}

/** Finds a character that passes for a quote or a space, and that redis-cli would quietly store. */
export function findLookalike(text: string, { words, problem }: SplitLine): Problem | undefined {
  if (!/[^\0-~]/.test(text)) return undefined;
  const found = (kind: Problem['kind'], start: number): Problem => ({
    kind,
    start,
    end: start + 1,
    fixed: text.length <= LONGEST_CORRECTED ? corrected(text) : undefined,
  });
  for (const { start, end } of words) {
    const [unquoted] = text.slice(start, end).split(/["']/, 1);
    if (unquoted.search(CURLY) === 0) return found('curly-quote', start);
    const space = unquoted.search(ODD_SPACE);
    if (space >= 0) return found('odd-space', start + space);
  }
  if (problem?.kind === 'text-after-quote' && text[problem.at].search(ODD_SPACE) === 0)
    return found('odd-space', problem.at);
  const closing = problem?.kind === 'open-quote' ? text.slice(problem.at).search(/[“”＂‘’＇](\s|$)/) : -1;
  return problem && closing >= 0 ? found('curly-quote', problem.at + closing) : undefined;
}
