import type { Colour, Token } from './highlight.ts';

const PARTS: readonly [Colour, RegExp][] = [
  ['comment', /--\[\[[^]*?\]\]|(?:--|#!).*?(?=\\n|$)/],
  ['field', /\\"[^]*?\\"|\\'[^]*?\\'|'[^'\n]*'|"[^"\n]*"/],
  [
    'option',
    /\b(?:and|break|do|else|elseif|end|false|for|function|if|in|local|nil|not|or|repeat|return|then|true|until|while)\b/,
  ],
  ['command', /\b(?:redis|cjson|cmsgpack|struct|bit|math|string|table)\.\w+/],
  ['key', /\b(?:KEYS|ARGV)\b/],
  ['number', /\b\d[\w.]*/],
];

const ANY_PART = new RegExp(PARTS.map(([, pattern]) => `(${pattern.source})`).join('|'), 'gm');

/** Colours Lua that starts at `offset`, whether bare or written as one quoted argument. */
export function luaTokens(source: string, offset: number): Token[] {
  const body = source.replace(/^(["'])([^]*?)\1?$/, ' $2');
  return Array.from(body.matchAll(ANY_PART), (match) => ({
    start: offset + match.index,
    end: offset + match.index + match[0].length,
    colour: PARTS[match.slice(1).findIndex((group) => group !== undefined)][0],
  }));
}
