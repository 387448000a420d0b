/** Measuring and cutting text without a DOM, and showing bytes as text. */
import { toText, type Preview } from '@keyscope/engine/base/bytes';

export type Font = 'mono' | 'sans';

const ELLIPSIS = '…';
/** Pixels of rounding error to forgive. */
const SLACK = 0.01;
const MONO_EM = 0.6;
const FIRST_WIDE = 0x1100;
const EMOJI = /\p{Extended_Pictographic}/u;

/** In ems, erring on the wide side, since the font that draws a rare character is the system's choice. */
function advance(character: string, font: Font): number {
  if (character.codePointAt(0)! >= FIRST_WIDE && character !== ELLIPSIS) return EMOJI.test(character) ? 1.3 : 1.02;
  if (font === 'mono') return MONO_EM;
  if (" .,:;'|!ijlI()[]ftr".includes(character)) return 0.34;
  if ('mwMW%@…'.includes(character)) return 0.93;
  return character >= 'a' && character <= 'z' ? 0.59 : 0.67;
}

export function textWidth(text: string, size: number, font: Font = 'mono'): number {
  let ems = 0;
  for (const character of text) ems += advance(character, font);
  return ems * size;
}

export function truncate(text: string, maxWidth: number, size: number, font: Font = 'mono'): string {
  if (textWidth(text, size, font) <= maxWidth + SLACK) return text;
  let room = (maxWidth + SLACK) / size - advance(ELLIPSIS, font);
  let kept = '';
  for (const character of text) {
    room -= advance(character, font);
    if (room < 0) break;
    kept += character;
  }
  return kept === '' ? '' : kept + ELLIPSIS;
}

/** Keeps both ends: names in one collection tend to differ only in their last characters, and often in a number. */
export function abridge(text: string, maxWidth: number, size: number): string {
  const head = truncate(text, maxWidth, size);
  const kept = Array.from(head).length - 1;
  if (head === text || kept < 4 || text.endsWith(ELLIPSIS)) return head;
  // Part of a number would read as another.
  const digits = /(?<=\D)\d{1,9}$/.exec(text)?.[0].length ?? 0;
  const tail = Array.from(text)
    .slice(-Math.max(digits <= kept ? digits : 0, Math.min(6, Math.ceil(kept / 2))))
    .join('');
  const start = truncate(text, maxWidth - textWidth(tail, size), size);
  return start !== '' ? start + tail : digits === tail.length ? ELLIPSIS + tail : head;
}

/** Breaks a sentence into lines, between words or between Chinese characters. */
export function wrap(text: string, maxWidth: number, size: number): string[] {
  const lines = [''];
  for (const word of text.match(/[\u2e80-\uffef][，。：；、）]?|[^\s\u2e80-\uffef]+[，。：；、）]?\s*|\s+/g) ?? []) {
    const line = lines.at(-1)!;
    if (line !== '' && textWidth((line + word).trimEnd(), size, 'sans') > maxWidth) lines.push(word.trimStart());
    else lines[lines.length - 1] += word;
  }
  return lines.map((line) => line.trimEnd());
}

export function hex(byte: number): string {
  return byte.toString(16).padStart(2, '0');
}

export function binary(value: number, digits = 8): string {
  return value.toString(2).padStart(digits, '0');
}

export function byteValues(bytes: string): number[] {
  return Array.from(bytes, (character) => character.charCodeAt(0));
}

const ESCAPES: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };
/** Control and formatting characters would be invisible, or reorder the text around them. */
const NOT_TEXT = /[^\P{C}\n\r\t\u200d]|\ufffd/u;

/** Bytes as a person would read them: as UTF-8 if they are text, and with `\x` escapes if not. */
export function show(value: Preview | string): string {
  const { head, length } = typeof value === 'string' ? { head: value.slice(0, 256), length: value.length } : value;
  if (length === 0) return '""';
  const cut = head.length < length;
  const decoded = cut ? toText(head).replace(/\ufffd$/, '') : toText(head);
  const text = NOT_TEXT.test(decoded)
    ? head.replace(/[^ -~]/g, (byte) => `\\x${hex(byte.charCodeAt(0))}`)
    : decoded.replace(/[\n\r\t]/g, (space) => ESCAPES[space]);
  return cut ? text + ELLIPSIS : text;
}

/** A value inside a sentence: short, and in quotation marks. */
export function quote(value: Preview | string): string {
  return value.length === 0 ? '""' : `“${abridge(show(value), 24 * MONO_EM, 1)}”`;
}

/** The cells of a strip. With `asText`, a printable byte shows its character, with the hex beneath. */
export function byteCells(bytes: string, asText = false): { label: string; note?: string }[] {
  return byteValues(bytes).map((byte) =>
    asText && byte > 32 && byte < 127 ? { label: String.fromCharCode(byte), note: hex(byte) } : { label: hex(byte) },
  );
}
