/** Finds fields in an element's attributes as Redis does: from the front, and checking only as much JSON as it must. */
import type { Operand } from './filter-values.ts';

const MAX_LIST_DEPTH = 32;
const WORDS: Partial<Record<string, Operand>> = { true: 1, false: 0, null: null };
const ESCAPES: Partial<Record<string, string>> = { n: '\n', r: '\r', t: '\t' };
const SPACE = /[\t-\r ]*/y;
const WORD = /(?:true|false|null)(?![^\t-\r ,\]}])/y;
const NUMBER = /[\d+\-.eE]+/y;
/** Of a number that is wanted, Redis reads no more than this. */
const READ_NUMBER = /(?!\.)[\d+\-.eE]{1,255}/y;

class Reader {
  private at = 0;

  constructor(private readonly text: string) {}

  takeMark(mark: string): boolean {
    if (this.peek() !== mark) return false;
    this.at++;
    return true;
  }

  /** What is between the quotes, with its escapes as they are. */
  takeQuoted(): string | undefined {
    if (!this.takeMark('"')) return undefined;
    const { text, at: start } = this;
    for (let at = start; at < text.length; at += text[at] === '\\' ? 2 : 1) {
      if (text[at] !== '"') continue;
      this.at = at + 1;
      return text.slice(start, at);
    }
    this.at = text.length;
    return undefined;
  }

  /** Undefined for what an expression cannot use: an object, lists nested too deeply, or a mistake. */
  takeValue(depth = 0): Operand | undefined {
    if (this.peek() === '"') return this.takeQuoted()?.replace(/\\(.)/gs, (_, char: string) => ESCAPES[char] ?? char);
    if (this.takeMark('[')) return depth < MAX_LIST_DEPTH ? this.restOfList(depth + 1) : undefined;
    const word = this.take(WORD);
    if (word) return WORDS[word];
    const digits = this.take(READ_NUMBER);
    return digits !== '' && !Number.isNaN(+digits) ? +digits : undefined;
  }

  /** Says whether there was a value. Of a list or object only its own kind of bracket is checked. */
  skipValue(): boolean {
    const opener = this.peek();
    if (opener === '"') return this.takeQuoted() !== undefined;
    if (opener !== '[' && opener !== '{') return (this.take(WORD) || this.take(NUMBER)) !== '';
    const closer = opener === '[' ? ']' : '}';
    for (let depth = 0; this.at < this.text.length;) {
      const char = this.text[this.at];
      if (char === '"') this.takeQuoted();
      else this.at++;
      if (char === opener) depth++;
      else if (char === closer && --depth === 0) return true;
    }
    return false;
  }

  private restOfList(depth: number): Operand[] | undefined {
    const items: Operand[] = [];
    if (this.takeMark(']')) return items;
    do {
      const item = this.takeValue(depth);
      if (item === undefined) return undefined;
      items.push(item);
    } while (this.takeMark(','));
    return this.takeMark(']') ? items : undefined;
  }

  /** The next character that is not a space. */
  private peek(): string | undefined {
    if (this.text.charCodeAt(this.at) <= 32) this.take(SPACE);
    return this.text[this.at];
  }

  private take(token: RegExp): string {
    const start = (token.lastIndex = this.at);
    if (token.test(this.text)) this.at = token.lastIndex;
    return this.text.slice(start, this.at);
  }
}

/** The first top-level field of each name; undefined if any is missing or of no use. */
export function fieldsOf(attributes: string, names: ReadonlySet<string>): Map<string, Operand> | undefined {
  const reader = new Reader(attributes);
  const fields = new Map<string, Operand>();
  for (let mark = '{'; fields.size < names.size; mark = ',') {
    const name = reader.takeMark(mark) ? reader.takeQuoted() : undefined;
    if (name === undefined || !reader.takeMark(':')) return undefined;
    if (names.has(name) && !fields.has(name)) {
      const value = reader.takeValue();
      if (value === undefined) return undefined;
      fields.set(name, value);
    } else if (!reader.skipValue()) return undefined;
  }
  return fields;
}
