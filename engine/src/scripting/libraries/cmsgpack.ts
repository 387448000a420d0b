/** MessagePack, in the subset that Redis's library speaks: no binary or extension types. */
import type { Lua } from '../lua/state.ts';
import { floatBytes, floatFrom, integerBytes, integerFrom } from './binary-numbers.ts';

const char = String.fromCharCode;
const TAG = { nil: 0xc0, false: 0xc2, true: 0xc3, float: 0xca, double: 0xcb, unsigned: 0xcc, signed: 0xd0 };
const INTEGER_SIZES = [1, 2, 4, 8];
/** A table nested deeper is written as nil, which also ends a cycle. */
const DEEPEST_TABLE = 16;
const INSTRUCTIONS_PER_VALUE = 20;

/** A length below `inlineLimit` is added to `inline`; a longer one follows the tag `long`, or one after it, in one of `sizes`. */
const LENGTHS = {
  string: { inline: 0xa0, inlineLimit: 32, long: 0xd9, sizes: [1, 2, 4] },
  array: { inline: 0x90, inlineLimit: 16, long: 0xdc, sizes: [2, 4] },
  map: { inline: 0x80, inlineLimit: 16, long: 0xde, sizes: [2, 4] },
};
type Sized = keyof typeof LENGTHS;
const SIZED_KINDS = Object.keys(LENGTHS) as Sized[];

function tagged(firstTag: number, sizes: readonly number[], value: number): string {
  const index = sizes.findIndex((size) => (value < 0 ? value >= -(2 ** (8 * size - 1)) : value < 2 ** (8 * size)));
  return char(firstTag + index) + integerBytes(BigInt(value), sizes[index]);
}

function header(kind: Sized, length: number): string {
  const { inline, inlineLimit, long, sizes } = LENGTHS[kind];
  return length < inlineLimit ? char(inline + length) : tagged(long, sizes, length);
}

function encodeNumber(value: number): string {
  if (!Number.isInteger(value) || value >= 2 ** 63 || value < -(2 ** 63))
    return Math.fround(value) === value
      ? char(TAG.float) + floatBytes(value, 4)
      : char(TAG.double) + floatBytes(value, 8);
  return value >= -32 && value < 128
    ? char(value & 0xff)
    : tagged(value < 0 ? TAG.signed : TAG.unsigned, INTEGER_SIZES, value);
}

function encodeTable(lua: Lua, depth: number): string {
  lua.hasRoom(4);
  let count = 0;
  let highest = 0;
  lua.forEach(() => {
    const key = lua.type(-2) === 'number' ? lua.number(-2) : 0;
    highest = Math.max(highest, Number.isInteger(key) && key > 0 ? key : Infinity);
    count++;
  });
  let packed = header(highest === count ? 'array' : 'map', count);
  if (highest !== count)
    lua.forEach(() => {
      packed += encode(lua, -2, depth) + encode(lua, -1, depth);
    });
  else {
    for (let i = 1; i <= count; i++, lua.pop()) {
      lua.pushField(-1, i);
      packed += encode(lua, -1, depth);
    }
  }
  return packed;
}

function encode(lua: Lua, index: number, depth: number): string {
  lua.spend(INSTRUCTIONS_PER_VALUE);
  const type = lua.type(index);
  if (type === 'number') return encodeNumber(lua.number(index));
  if (type === 'boolean') return char(lua.boolean(index) ? TAG.true : TAG.false);
  if (type === 'string') return header('string', lua.c.lua_objlen(lua.L, index)) + lua.string(index)!;
  if (type !== 'table' || depth === DEEPEST_TABLE) return char(TAG.nil);
  lua.pushCopy(index);
  const packed = encodeTable(lua, depth + 1);
  lua.pop();
  return packed;
}

class Decoder {
  constructor(
    private readonly lua: Lua,
    private readonly data: string,
    public at: number,
  ) {}

  pushValue(): void {
    const { lua } = this;
    lua.spend(INSTRUCTIONS_PER_VALUE);
    const tag = this.take(1).charCodeAt(0);
    if (!lua.hasRoom(3))
      lua.fail('stack overflow (too many return values at once; use unpack_one or unpack_limit instead.)');
    if (tag < 0x80 || tag >= 0xe0) return lua.push((tag << 24) >> 24);
    if (tag === TAG.nil) return lua.push(undefined);
    if (tag === TAG.false || tag === TAG.true) return lua.push(tag === TAG.true);
    if (tag === TAG.float || tag === TAG.double) return lua.push(floatFrom(this.take(tag === TAG.float ? 4 : 8)));
    if (tag >= TAG.unsigned && tag < TAG.signed + INTEGER_SIZES.length)
      return lua.push(integerFrom(this.take(INTEGER_SIZES[tag & 3]), tag >= TAG.signed));
    for (const kind of SIZED_KINDS) {
      const { inline, inlineLimit, long, sizes } = LENGTHS[kind];
      if (tag >= inline && tag < inline + inlineLimit) return this.pushSized(kind, tag - inline);
      if (tag >= long && tag < long + sizes.length)
        return this.pushSized(kind, integerFrom(this.take(sizes[tag - long]), false));
    }
    lua.fail('Bad data format in input.');
  }

  private pushSized(kind: Sized, length: number): void {
    const { lua } = this;
    if (kind === 'string') return lua.push(this.take(length));
    lua.pushTable();
    for (let i = 1; i <= length; i++) {
      if (kind === 'array') lua.push(i);
      else this.pushValue();
      this.pushValue();
      lua.c.lua_rawset(lua.L, -3);
    }
  }

  private take(length: number): string {
    return this.at + length <= this.data.length
      ? this.data.slice(this.at, (this.at += length))
      : this.lua.fail('Missing bytes in input.');
  }
}

/** With a limit or an offset, the first result is the offset to go on from, or -1 at the end. */
function unpack(lua: Lua, limit: number, offset: number): number {
  const data = lua.checkString(1);
  if (offset < 0 || limit < 0)
    lua.fail(`Invalid request to unpack with offset of ${offset} and limit of ${data.length}.`);
  if (offset > data.length) lua.fail(`Start offset ${offset} greater than input length ${data.length}.`);
  const whole = limit === 0 && offset === 0;
  const decoder = new Decoder(lua, data, offset);
  lua.top = 0;
  while (decoder.at < data.length && (whole || lua.top < limit)) decoder.pushValue();
  if (!whole) {
    lua.push(decoder.at === data.length ? -1 : decoder.at);
    lua.c.lua_insert(lua.L, 1);
  }
  return lua.top;
}

export function pushCmsgpack(lua: Lua): void {
  lua.pushTable({
    _NAME: 'cmsgpack',
    _VERSION: 'lua-cmsgpack 0.4.0',
    pack: () => {
      if (lua.top === 0) lua.failArgument(0, 'MessagePack pack needs input.');
      return lua.result(Array.from({ length: lua.top }, (_, i) => encode(lua, i + 1, 0)).join(''));
    },
    unpack: () => unpack(lua, 0, 0),
    unpack_one: () => unpack(lua, 1, lua.checkInteger(2, 0)),
    unpack_limit: () => unpack(lua, lua.checkInteger(2), lua.checkInteger(3, 0)),
  });
}
