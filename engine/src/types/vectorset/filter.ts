/** VSIM's FILTER expressions. Neither parsing nor running them recurses, so no nesting can overflow the stack. */
import { fail } from '../../base/errors.ts';
import { SearchBudget } from '../../base/search-budget.ts';
import { fieldsOf } from './attributes.ts';
import { isTrue, OPERATORS, POWER, type Operand, type Operator } from './filter-values.ts';

type Step = { readonly constant: Operand } | { readonly field: string } | Operator;
type Token = Step | '(' | ')';

const MAX_EXPRESSION_BYTES = 65536;
/** A parsed list takes up to twenty times the room of its text. */
const MAX_ATTRIBUTE_MB = 16;

/** Parsing a byte or applying an operator takes about as long as a plain search takes to pass so many. */
const STEP_BYTES = 4;

function sizeOf(operand: Operand): number {
  if (typeof operand === 'string') return operand.length;
  return Array.isArray(operand) ? operand.reduce((size: number, item: Operand) => size + 1 + sizeOf(item), 0) : 0;
}

class Scanner {
  private at = 0;

  constructor(private readonly source: string) {}

  /** Redis quotes from where reading stopped, or the whole expression if that was its end. */
  reject(): never {
    return fail(`ERR syntax error in FILTER expression near: ${this.source.slice(this.at) || this.source}`);
  }

  tokens(): Token[] {
    const tokens: Token[] = [];
    for (this.take(/\s*/y); this.at < this.source.length; this.take(/\s*/y)) {
      const last = tokens.at(-1) ?? '(';
      tokens.push(this.token(last === '(' || (last !== ')' && 'apply' in last)));
    }
    return tokens;
  }

  private take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    const text = pattern.exec(this.source)?.[0];
    this.at += text?.length ?? 0;
    return text;
  }

  private token(expectsValue: boolean): Token {
    const constant = expectsValue || this.source[this.at] !== '-' ? this.literal() : undefined;
    if (constant !== undefined) return { constant };
    if (this.take(/\[/y)) return { constant: this.list() };
    const field = this.take(/\.[\w-]+/y);
    if (field) return { field: field.slice(1) };
    if (this.take(/null(?![a-zA-Z])/y)) return { constant: null };
    const symbol = this.take(/\*\*|[<>=!]=|&&|\|\||and|or|not|in|[-+*/%<>!()]/y);
    if (symbol) return symbol === '(' || symbol === ')' ? symbol : OPERATORS[symbol];
    this.take(/[-+*/%<>!()=&|a-z]*/iy);
    return this.reject();
  }

  /** A backslash keeps a quote from ending a string, and stays in it. */
  private literal(): number | string | undefined {
    const digits = this.take(/-?\d[\d.eE]*/y);
    if (digits) return Number.isNaN(Number(digits)) ? this.reject() : Number(digits);
    const quoted = this.take(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/sy);
    if (!quoted && this.take(/["'].*/sy)) this.reject();
    return quoted?.slice(1, -1);
  }

  private list(): Operand[] {
    const items: Operand[] = [];
    for (this.take(/\s*/y); !this.take(/\]/y); this.take(/\s*/y)) {
      items.push(this.literal() ?? this.reject());
      this.take(/\s*/y);
      if (!this.take(/,/y) && this.source[this.at] !== ']') this.reject();
    }
    return items;
  }
}

/** The shunting-yard algorithm. Undefined if brackets or operands do not add up. */
function toPostfix(tokens: readonly Token[]): Step[] | undefined {
  const steps: Step[] = [];
  const waiting: (Operator | '(')[] = [];
  const release = (precedence: number): void => {
    for (let top = waiting.at(-1); top && top !== '(' && top.precedence >= precedence; top = waiting.at(-1))
      steps.push(waiting.pop() as Operator);
  };
  for (const token of tokens) {
    if (token === '(') waiting.push(token);
    else if (token === ')') {
      release(0);
      if (!waiting.pop()) return undefined;
    } else if ('apply' in token) {
      release(token === POWER ? token.precedence + 1 : token.precedence);
      waiting.push(token);
    } else steps.push(token);
  }
  release(0);
  let height = 0;
  const hasOperands = steps.every((step) => (height += 1 - ('apply' in step ? step.arity : 0)) > 0);
  return hasOperands && height === 1 && waiting.length === 0 ? steps : undefined;
}

/** Gives the test for an element's attributes. An element that lacks a field it names never passes. */
export function compileFilter(source: string): (attributes: string) => boolean {
  if (source.length > MAX_EXPRESSION_BYTES)
    fail(`ERR the playground's FILTER takes at most ${MAX_EXPRESSION_BYTES} bytes`);
  const scanner = new Scanner(source);
  const steps = toPostfix(scanner.tokens()) ?? scanner.reject();
  const names = new Set(steps.flatMap((step) => ('field' in step ? [step.field] : [])));
  const budget = new SearchBudget();
  return (attributes) => {
    if (attributes.length > MAX_ATTRIBUTE_MB * 1024 * 1024)
      fail(`ERR the playground's FILTER reads attributes of at most ${MAX_ATTRIBUTE_MB} MB`);
    budget.pass(attributes.length * STEP_BYTES);
    const fields = fieldsOf(attributes, names);
    if (!fields) return false;
    const stack: Operand[] = [];
    for (const step of steps) {
      if ('apply' in step) {
        const right = stack.pop()!;
        const left = step.arity === 2 ? stack.pop()! : null;
        budget.pass((1 + sizeOf(left) + sizeOf(right)) * STEP_BYTES);
        stack.push(Number(step.apply(left, right)));
      } else stack.push('field' in step ? (fields.get(step.field) as Operand) : step.constant);
    }
    return isTrue(stack[0]);
  };
}
