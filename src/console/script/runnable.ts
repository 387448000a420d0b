import { readScript } from '@keyscope/engine/script-text/read-script';
import { splitText } from '@keyscope/engine/script-text/words';
import type { Snapshot } from '../editor/surface.ts';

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
  const quoted = `"${source.trim().replace(/["\\]/g, '\\$&')}"`;
  if (/^\s*#!lua\b.*\bname=/.test(source)) return `FUNCTION LOAD REPLACE ${quoted}`;
  const words = splitText(keysAndArguments).words.map(({ start, end }) => keysAndArguments.slice(start, end));
  const comma = [...words, ','].indexOf(',');
  return ['EVAL', quoted, comma, ...words.toSpliced(comma, 1)].join(' ');
}
