import { asBytes, fromBuffer, type Bytes } from '../base/bytes.ts';
import { decimal } from '../base/int64.ts';
import type { Random } from '../base/random.ts';

type Fill = (i: number, random: Random) => string;

export const MAX_TEXT_LENGTH = 1_048_576;

/** Other braces, such as the hash tag in `{user1}:cart`, are ordinary text. */
const PLACEHOLDER = /(\{(?:i|i[-+*%][^{}]*|(?:rand|pick|text):[^{}]*)\})/;

const ARITHMETIC: Record<string, (i: number, n: number) => number> = {
  '+': (i, n) => i + n,
  '-': (i, n) => i - n,
  '*': (i, n) => i * n,
  '%': (i, n) => i % n,
};

function letters(length: number, random: Random): string {
  const buffer = new Uint8Array(length);
  for (let i = 0; i < length; i++) buffer[i] = 97 + random.below(26);
  return fromBuffer(buffer);
}

function fillFor(placeholder: string): Fill | undefined {
  const body = placeholder.slice(1, -1);
  if (body === 'i') return (i) => decimal(i);
  const sum = /^i([-+*%])(\d{1,15})$/.exec(body);
  if (sum) {
    const [apply, n] = [ARITHMETIC[sum[1]], Number(sum[2])];
    return sum[1] === '%' && n === 0 ? undefined : (i) => decimal(apply(i, n));
  }
  const range = /^rand:(-?\d{1,15})-(-?\d{1,15})$/.exec(body);
  if (range) {
    const [min, max] = [Number(range[1]), Number(range[2])];
    return min > max ? undefined : (_, random) => decimal(min + random.below(max - min + 1));
  }
  if (/^pick:./s.test(body)) {
    const choices = body.slice('pick:'.length).split(',');
    return (_, random) => random.pick(choices);
  }
  const length = Number(/^text:(\d+)$/.exec(body)?.[1]);
  return length <= MAX_TEXT_LENGTH ? (_, random) => letters(length, random) : undefined;
}

export function hasPlaceholder(word: string): boolean {
  return PLACEHOLDER.test(word);
}

export function hasBadPlaceholder(word: string): boolean {
  return word.split(PLACEHOLDER).some((piece, index) => index % 2 === 1 && !fillFor(piece));
}

/** Gives the function that makes a word's value in round `i`. */
export function compileWord(word: Bytes): (i: number, random: Random) => Bytes {
  if (!hasPlaceholder(word)) return () => word;
  const fills = word
    .split(PLACEHOLDER)
    .flatMap((piece, index) => (piece === '' ? [] : [(index % 2 === 1 && fillFor(piece)) || ((): string => piece)]));
  return (i, random) => {
    let text = '';
    for (let at = 0; at < fills.length; at++) text += fills[at](i, random);
    return asBytes(text);
  };
}
