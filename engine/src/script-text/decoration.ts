import { specNamed } from '../specs/index.ts';
import type { Span } from './statement.ts';
import { splitText } from './words.ts';

/** The part of a line that is left when what blogs and terminals put around a command is taken off. */
export interface BareLine extends Span {
  readonly prompt?: 'redis' | 'shell';
}

/** Most lines of a long script, which can be spared all that follows. */
const UNDECORATED = /^[a-z][^>＞$#%❯]*$/i;
const INDENT = /^[\s\u200b]*/;
const FRAME_LEFT = /^[\u2500-\u257f][\u2500-\u257f\s]*|^\|\s+(?=.*\|\s*$)/;
const FRAME_RIGHT = /[\u2500-\u257f|]\s*$/;
const RULE = /^(```|~~~)[^`]*$|^[-+=*_|\s]{3,}$/;
const BULLET = /^(?:[-*•]\s+|\d+[.、]\s*)(?=`?([a-z]+))/i;
const INLINE_CODE = /^(`+)[^`]+\1\s*$/;
const REDIS_PROMPT =
  /^(?:> )?(?:(?:redis |valkey )?[\p{L}\w.:[\]/-]+(?::\d+|\.sock)|redis(?:-cli)?|valkey|not connected|db\d+|\[db\d+\] ?)?(?:\[\d+\])?(?:\((?:TX|subscribed mode)\))?[>＞]+\s*/iu;
const SHELL_PROMPT =
  /^(?:[$%❯]\s+|(?:\[[^\]]+@[^\]]+\]|[\w.-]+@[\w.-]+(?:[: ]\S*?)? ?)[$#%]\s*|(?:PS )?[A-Z]:\\[^>]*>\s*)/;
/** Shell prompts have every shape, so the others are known by the program that follows them. */
const BEFORE_PROGRAM = /^(?:➜ [^"']{0,100}? |[^"'#][^"']{0,100}?[$#%❯] +)(?=[\w./-]*(?:redis|valkey)-cli\b)/;
const LINE_NUMBER = /^\s*\d+(?=\s|$)/;
const MONITORED = /^\d{10}\.\d{6} \[\d+ \S+\] (?=")/;
/** The label and the button of a web page's code block. */
const CODE_BLOCK_LABEL =
  /^(?:(?:bash|shell|sh|text|plaintext|redis)? ?(?:复制代码|代码解读|Copy code$)|(?:bash|shell|sh|plaintext|Copy|复制)$)/;
const REPLY =
  /^(?:(?:OK|QUEUED|PONG|\(nil\)|\(true\)|\(false\)|\(empty [a-z ]+\)|\([\d.]+s\))\s*$|\((?:integer|double|error)\) |\d+[)#~] |(?:=>|->|→) |(?:\.{3,}|…+)\s*$)/;

function startsWithCommand(text: string): boolean {
  const [first] = text.split(/\s/, 1);
  return /^(repeat|\d+|\/\/.*)$/i.test(first) || specNamed(first) !== undefined;
}

export function stripDecoration(line: string): BareLine {
  if (UNDECORATED.test(line)) return { start: 0, end: line.length };
  let start = 0;
  let end = line.length;
  const skip = (pattern: RegExp): boolean => {
    const length = pattern.exec(line.slice(start, end))?.[0].length ?? 0;
    start += length;
    return length > 0;
  };
  skip(INDENT);
  if (RULE.test(line.slice(start))) return { start: end, end };
  if (skip(FRAME_LEFT)) end = Math.max(start, line.replace(FRAME_RIGHT, '').trimEnd().length);
  if (specNamed(BULLET.exec(line.slice(start))?.[1] ?? '')) skip(BULLET);
  const ticks = INLINE_CODE.exec(line.slice(start, end))?.[1].length;
  if (ticks) [start, end] = [start + ticks, line.lastIndexOf('`') + 1 - ticks];
  skip(MONITORED);
  const isShell =
    skip(SHELL_PROMPT) || (line.includes('-cli') && !startsWithCommand(line.slice(start)) && skip(BEFORE_PROGRAM));
  const prompt = isShell ? 'shell' : skip(REDIS_PROMPT) ? 'redis' : undefined;
  return { start, end, prompt };
}

/** Blanks what a blog's code block adds to its lines: a label, or numbers, which would be taken for counts of repeats. */
export function withoutMargins(lines: string[]): string[] {
  if (lines.length === 1) return lines;
  const blank = (text: string): string => ' '.repeat(text.length);
  const bare = lines.map((line) => line.replace(CODE_BLOCK_LABEL, blank));
  let count = 0;
  const isNumbered = bare.every((line) => line.trim() === '' || Number(LINE_NUMBER.exec(line)?.[0]) === ++count);
  return isNumbered && count > 1 ? bare.map((line) => line.replace(LINE_NUMBER, blank)) : bare;
}

/** Whether this is what redis-cli prints, and no command. */
export function looksLikeReply(text: string): boolean {
  if (!text.startsWith('"')) return REPLY.test(text);
  const { words } = splitText(text);
  return words.length === 1 && !specNamed(words[0].value);
}
