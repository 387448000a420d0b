import { parseLooseDouble } from '../../base/double.ts';
import { Needle } from '../../base/needle.ts';

/** What a FILTER expression computes with. JSON's true and false arrive as 1 and 0. */
export type Operand = number | string | null | readonly Operand[];

export interface Operator {
  readonly precedence: number;
  readonly arity: 1 | 2;
  readonly apply: (left: Operand, right: Operand) => number | boolean;
}

export function isTrue(value: Operand): boolean {
  return value !== 0 && value !== '' && value !== null;
}

function numeric(value: Operand): number {
  return typeof value === 'number' ? value : typeof value === 'string' ? (parseLooseDouble(value) ?? 0) : 0;
}

function equal(a: Operand, b: Operand): boolean {
  const asTheyAre = a === null || b === null || (typeof a === 'string' && typeof b === 'string');
  return asTheyAre ? a === b : numeric(a) === numeric(b);
}

function isIn(item: Operand, whole: Operand): boolean {
  if (typeof whole === 'string') return typeof item === 'string' && new Needle(item).findIn(whole) >= 0;
  return Array.isArray(whole) && whole.some((other: Operand) => equal(item, other));
}

function binary(precedence: number, apply: Operator['apply']): Operator {
  return { precedence, arity: 2, apply };
}

function onNumbers(precedence: number, apply: (a: number, b: number) => number | boolean): Operator {
  return binary(precedence, (a, b) => apply(numeric(a), numeric(b)));
}

const OR = binary(0, (a, b) => isTrue(a) || isTrue(b));
const AND = binary(1, (a, b) => isTrue(a) && isTrue(b));
const NOT: Operator = { precedence: 6, arity: 1, apply: (_, value) => !isTrue(value) };
export const POWER = onNumbers(5, (a, b) => a ** b);

export const OPERATORS: Readonly<Record<string, Operator>> = {
  or: OR,
  '||': OR,
  and: AND,
  '&&': AND,
  '==': binary(2, equal),
  '!=': binary(2, (a, b) => !equal(a, b)),
  '<': onNumbers(2, (a, b) => a < b),
  '<=': onNumbers(2, (a, b) => a <= b),
  '>': onNumbers(2, (a, b) => a > b),
  '>=': onNumbers(2, (a, b) => a >= b),
  in: binary(2, isIn),
  '+': onNumbers(3, (a, b) => a + b),
  '-': onNumbers(3, (a, b) => a - b),
  '*': onNumbers(4, (a, b) => a * b),
  '/': onNumbers(4, (a, b) => a / b),
  '%': onNumbers(4, (a, b) => a % b),
  '**': POWER,
  '!': NOT,
  not: NOT,
};
