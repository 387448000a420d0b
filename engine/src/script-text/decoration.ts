import { specNamed } from '../specs/index.ts';
import type { Span } from './statement.ts';
import { splitText } from './words.ts';

/** The part of a line that is left when what blogs and terminals put around a command is taken off. */
export interface BareLine extends Span {
  readonly prompt?: 'redis' | 'shell';
}

const INDENT = /^[\s\u200b]*/;
const FRAME_LEFT = /^[\u2500-\u257f][\u2500-\u257f\s]*|^\|\s+(?=.*\|\s*$)/;
const FRAME_RIGHT = /[\u2500-\u257f|]\s*$/;
const RULE = /^(```|~~~)[^`]*$|^[-+=*_|\s]{3,}$/;
const BULLET = /^(?:[-*•]\s+|\d+[.、]\s*)(?=`?([a-z]+))/i;
const INLINE_CODE = /^(`+)[^`]+\1\s*$/;
const REDIS_PROMPT =
  /^(?:(?:redis |valkey )?[\w.:[\]/-]+:\d+|redis(?:-cli)?|valkey|not connected)?(?:\[\d+\])?(?:\((?:TX|subscribed mode)\))?>+\s*/i;
const SHELL_PROMPT =
  /^(?:[$%❯]\s+|(?:\[[^\]]+@[^\]]+\]|[\w.-]+@[\w.-]+(?:[: ]\S*?)? ?)[$#%]\s*|(?:PS )?[A-Z]:\\[^>]*>\s*)/;
const REPLY =
  /^(?:(?:OK|QUEUED|PONG|\(nil\)|\(true\)|\(false\)|\(empty [a-z ]+\)|\([\d.]+s\))\s*$|\((?:integer|double|error)\) |\d+[)#~] )/;

export function stripDecoration(line: string): BareLine {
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
  const prompt = skip(SHELL_PROMPT) ? 'shell' : skip(REDIS_PROMPT) ? 'redis' : undefined;
  return { start, end, prompt };
}

/** Whether this is what redis-cli prints, and no command. */
export function looksLikeReply(text: string): boolean {
  if (!text.startsWith('"')) return REPLY.test(text);
  const { words } = splitText(text);
  return words.length === 1 && !specNamed(words[0].value);
}
