import type { Lua } from '../lua/state.ts';
import { ARRAY_MARK, type JsonSettings } from './cjson-settings.ts';

const INSTRUCTIONS_PER_VALUE = 20;

function quoted(text: string): string {
  return JSON.stringify(text).replaceAll('/', '\\/').replaceAll('\x7f', '\\u007f');
}

export class JsonEncoder {
  constructor(
    private readonly lua: Lua,
    private readonly settings: JsonSettings,
    /** The registry reference of `string.format`: only C rounds the last digit as Redis does. */
    private readonly format: number,
  ) {}

  /** The value on top. */
  encode(depth = 0): string {
    const { lua } = this;
    lua.spend(INSTRUCTIONS_PER_VALUE);
    const type = lua.type(-1);
    if (type === 'string') return quoted(lua.string(-1)!);
    if (type === 'number') return this.number(lua.number(-1));
    if (type === 'boolean') return `${lua.boolean(-1)}`;
    if (type === 'table') return this.table(depth + 1);
    // `cjson.null` is the only userdata that a script can get hold of.
    return type === 'nil' || type === 'userdata' ? 'null' : this.refuse(type, 'type not supported');
  }

  private number(value: number): string {
    const { lua, settings } = this;
    if (!Number.isFinite(value)) {
      if (!settings.encode_invalid_numbers) this.refuse('number', 'must not be NaN or Inf');
      if (settings.encode_invalid_numbers === 'null') return 'null';
      if (Number.isNaN(value)) return 'nan';
    }
    if (Number.isInteger(value) && value > 0 && value < 10 ** settings.encode_number_precision) return `${value}`;
    lua.pushKept(this.format);
    lua.push(`%.${settings.encode_number_precision}g`);
    lua.push(value);
    lua.c.lua_call(lua.L, 2, 1);
    const text = lua.string(-1)!;
    lua.pop();
    return text;
  }

  private table(depth: number): string {
    const { lua } = this;
    if (depth > this.settings.encode_max_depth || !lua.hasRoom(6))
      lua.fail(`Cannot serialise, excessive nesting (${depth})`);
    const parts: string[] = [];
    const length = this.arrayLength();
    if (length === undefined) {
      lua.forEach(() => void parts.push(`${this.key()}:${this.encode(depth)}`));
      return `{${parts.join(',')}}`;
    }
    for (let i = 1; i <= length; i++, lua.pop()) {
      lua.pushField(-1, i);
      parts.push(this.encode(depth));
    }
    return `[${parts.join(',')}]`;
  }

  private key(): string {
    const type = this.lua.type(-2);
    if (type === 'number') return `"${this.number(this.lua.number(-2))}"`;
    return type === 'string' ? quoted(this.lua.string(-2)!) : this.refuse(type, 'table key must be a number or string');
  }

  /** Undefined if the table is to be an object. */
  private arrayLength(): number | undefined {
    const { lua, settings } = this;
    if (this.isMarkedArray()) return lua.c.lua_objlen(lua.L, -1);
    let count = 0;
    let highest = 0;
    const allIndexes = lua.forEach(() => {
      const key = lua.type(-2) === 'number' ? lua.number(-2) : 0;
      highest = Math.max(highest, key);
      count++;
      return Number.isInteger(key) && key >= 1;
    });
    if (!allIndexes || count === 0) return undefined;
    if (settings.sparseRatio === 0 || highest <= Math.max(count * settings.sparseRatio, settings.sparseSafe))
      return highest;
    return settings.sparseConvert ? undefined : this.refuse('table', 'excessively sparse array');
  }

  private isMarkedArray(): boolean {
    const { lua } = this;
    if (lua.c.lua_getmetatable(lua.L, -1) === 0) return false;
    lua.push(ARRAY_MARK);
    lua.c.lua_gettable(lua.L, -2);
    const marked = lua.boolean(-1);
    lua.pop(2);
    return marked;
  }

  private refuse(type: string, reason: string): never {
    return this.lua.fail(`Cannot serialise ${type}: ${reason}`);
  }
}
