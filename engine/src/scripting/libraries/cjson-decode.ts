import { utf8 } from '../../base/bytes.ts';
import type { Lua } from '../lua/state.ts';
import type { JsonSettings } from './cjson-settings.ts';

/** By the names that error messages give them. */
const PUNCTUATION: Readonly<Record<string, string>> = {
  '{': 'T_OBJ_BEGIN',
  '}': 'T_OBJ_END',
  '[': 'T_ARR_BEGIN',
  ']': 'T_ARR_END',
  ':': 'T_COLON',
  ',': 'T_COMMA',
  '\0': 'T_END',
};
const ESCAPES: Readonly<Record<string, string>> = {
  '"': '"',
  '\\': '\\',
  '/': '/',
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
};
const LITERAL = /true|false|null/y;
const NUMBER = /[+-]?(?:0x[\da-f]+|(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|inf(?:inity)?|nan)/iy;
/** What C reads as a number but JSON does not allow. */
const LAX_NUMBER = /\+|-?(?:0[x\d]|inf|nan)/iy;
const PLAIN_TEXT = /[^"\\\0]*/y;
const UNICODE_ESCAPE = /\\u(?:(d[89ab][\da-f]{2})\\u(d[c-f][\da-f]{2})|(?!d[89a-f])([\da-f]{4}))/iy;
const INSTRUCTIONS_PER_TOKEN = 10;

function numberOf(text: string): number {
  const digits = text.replace(/^[+-]/, '');
  return (text[0] === '-' ? -1 : 1) * (/^i/i.test(digits) ? Infinity : Number(digits));
}

export class JsonDecoder {
  private at = 0;
  /** The latest token: its name or what is wrong with it, where it began, and its value. */
  private token = '';
  private tokenAt = 0;
  private value: string | number | boolean = '';

  constructor(
    private readonly lua: Lua,
    private readonly settings: JsonSettings,
    private readonly arrayMetatable: number,
    private readonly text: string,
  ) {}

  pushDocument(): void {
    if (this.text.length >= 2 && this.text.slice(0, 2).includes('\0'))
      this.lua.fail('JSON parser does not support UTF-16 or UTF-32');
    this.advance();
    this.pushValue(0);
    if (this.advance() !== 'T_END') this.expected('the end');
  }

  private pushValue(depth: number): void {
    const { lua, token } = this;
    if (token === 'T_STRING' || token === 'T_NUMBER' || token === 'T_BOOLEAN') return lua.push(this.value);
    if (token === 'T_NULL') return void lua.c.lua_pushlightuserdata(lua.L, 0);
    const isArray = token === 'T_ARR_BEGIN';
    if (!isArray && token !== 'T_OBJ_BEGIN') this.expected('value');
    if (depth >= this.settings.decode_max_depth || !lua.hasRoom(3))
      lua.fail(`Found too many nested data structures (${depth + 1}) at character ${this.at}`);
    lua.pushTable();
    if (isArray && this.settings.decode_array_with_array_mt) {
      lua.pushKept(this.arrayMetatable);
      lua.c.lua_setmetatable(lua.L, -2);
    }
    const end = isArray ? 'T_ARR_END' : 'T_OBJ_END';
    if (this.advance() === end) return;
    for (let index = 1; ; index++, this.advance()) {
      if (isArray) lua.push(index);
      else this.pushKey();
      this.pushValue(depth + 1);
      lua.c.lua_rawset(lua.L, -3);
      if (this.advance() === end) return;
      if (this.token !== 'T_COMMA') this.expected(`comma or ${isArray ? 'array' : 'object'} end`);
    }
  }

  private pushKey(): void {
    if (this.token !== 'T_STRING') this.expected('object key string');
    this.lua.push(this.value);
    if (this.advance() !== 'T_COLON') this.expected('colon');
    this.advance();
  }

  private advance(): string {
    this.lua.spend(INSTRUCTIONS_PER_TOKEN);
    while (' \t\r\n'.includes(this.text[this.at] ?? '\0')) this.at++;
    this.tokenAt = this.at;
    return (this.token = this.readToken(this.text[this.at] ?? '\0'));
  }

  private readToken(first: string): string {
    if (first in PUNCTUATION || first === '"') {
      this.at++;
      return first === '"' ? this.readString() : PUNCTUATION[first];
    }
    const literal = this.take(LITERAL)?.[0];
    this.value = literal === 'true';
    if (literal) return literal === 'null' ? 'T_NULL' : 'T_BOOLEAN';
    const isLax = this.peek(LAX_NUMBER) !== null;
    const allowed = !isLax || this.settings.decode_invalid_numbers;
    if (first !== '-' && (first < '0' || first > '9') && !(isLax && allowed)) return 'invalid token';
    const number = allowed ? this.take(NUMBER) : null;
    if (!number) return 'invalid number';
    this.value = numberOf(number[0]);
    return 'T_NUMBER';
  }

  private readString(): string {
    for (let value = ''; ;) {
      value += this.take(PLAIN_TEXT)![0];
      const stop = this.text[this.at];
      if (stop === '"') {
        this.at++;
        this.value = value;
        return 'T_STRING';
      }
      const letter = this.text[this.at + 1];
      const units = stop === '\\' && letter === 'u' ? this.take(UNICODE_ESCAPE)?.slice(1).filter(Boolean) : undefined;
      if (units) value += utf8(String.fromCharCode(...units.map((unit) => parseInt(unit, 16))));
      else if (stop === '\\' && letter in ESCAPES) {
        value += ESCAPES[letter];
        this.at += 2;
      } else {
        this.tokenAt = this.at;
        return stop !== '\\'
          ? 'unexpected end of string'
          : letter === 'u'
            ? 'invalid unicode escape code'
            : 'invalid escape code';
      }
    }
  }

  private peek(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    return pattern.exec(this.text);
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    const match = this.peek(pattern);
    this.at += match?.[0].length ?? 0;
    return match;
  }

  private expected(what: string): never {
    return this.lua.fail(`Expected ${what} but found ${this.token} at character ${this.tokenAt + 1}`);
  }
}
