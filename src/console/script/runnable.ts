import { normalise, readScript } from '@keyscope/engine/script-text/read-script';
import { splitText } from '@keyscope/engine/script-text/words';
import { countLines } from '../editor/long-text.ts';
import type { Snapshot } from '../editor/surface.ts';

/** The console joins only so many lines into one value, so longer Lua is sent as one line, with `\n` for its breaks. */
const MOST_LUA_LINES = 1000;

/** The selection, or else the whole of the command on the cursor's line. */
export function partAt({ text, selection: { start, end } }: Snapshot): string {
  if (start < end) return text.slice(start, end);
  const lineStart = text.slice(0, start).lastIndexOf('\n') + 1;
  const lineEnd = `${text}\n`.indexOf('\n', start);
  const here = readScript(text).findLast(({ offset }) => offset <= lineEnd);
  return here?.text.includes('\n') && here.offset + here.text.length >= lineStart
    ? here.text
    : text.slice(lineStart, lineEnd);
}

/** The command that runs a Lua buffer. As with `redis-cli --eval`, a comma parts the keys from the arguments. */
export function luaCommand(source: string, keysAndArguments: string): string {
  const escaped = normalise(source).trim().replace(/["\\]/g, '\\$&');
  const quoted = `"${countLines(escaped) > MOST_LUA_LINES ? escaped.replaceAll('\n', '\\n') : escaped}"`;
  if (/^\s*#!lua\b.*\bname=/.test(source)) return `FUNCTION LOAD REPLACE ${quoted}`;
  const words = splitText(keysAndArguments).words.map(({ start, end }) => keysAndArguments.slice(start, end));
  const comma = [...words, ','].indexOf(',');
  return ['EVAL', quoted, comma, ...words.toSpliced(comma, 1)].join(' ');
}
