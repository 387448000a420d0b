import type { Answer } from '../kit/answer.ts';
import type { Script } from '../kit/lesson.ts';

/** A reply or figure that the text quotes. */
export interface Quote {
  readonly kind: 'says';
  /** The script whose last reply gives it, on the step's keyspace; without one, the last command that ran. */
  readonly of?: Script;
  /** In place of `of`, a script for an empty server with default settings. */
  readonly fresh?: Script;
  /** Text, a number, or a range such as `1..14` for a figure that depends on chance. */
  readonly value: string;
  readonly about: boolean;
}

const ROUGHLY = 0.15;
const RANGE = /^(\d+)\.\.(\d+)$/;

/** The short form that predictions and myths use, where `~value` need only be near. */
export function quoteOf(shows: string): Quote {
  return { kind: 'says', value: shows.replace(/^~/, ''), about: shows.startsWith('~') };
}

export function isRange({ value }: Quote): boolean {
  return RANGE.test(value);
}

/** Whether a reply's values bear out a quotation. */
export function bearsOut(values: readonly string[], { value, about }: Quote): boolean {
  const text = values.join(' ');
  const numbers = (text.match(/-?[\d.]+/g) ?? []).map(Number);
  const range = RANGE.exec(value);
  if (range) return numbers.some((found) => found >= +range[1] && found <= +range[2]);
  if (about) return numbers.some((found) => Math.abs(found - +value) <= Math.abs(+value) * ROUGHLY);
  return new RegExp(`(?<![\\w.-])${value.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')}(?!\\w|\\.\\d)`).test(text);
}

export function valuesOf(answer: Answer | undefined): string[] {
  if (answer?.isNil) return ['nil'];
  return answer?.items.length ? answer.items.flatMap(valuesOf) : [answer?.error ?? answer?.text ?? ''];
}
