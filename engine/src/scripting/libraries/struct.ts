import { INT32_MAX } from '../../base/int64.ts';
import type { Lua } from '../lua/state.ts';
import { floatBytes, floatFrom, integerBytes, integerFrom } from './binary-numbers.ts';
import { castUnsigned } from './wide-integers.ts';

/** Sizes on a 64-bit server. `c`, `i` and `I` may be followed by another. */
const SIZES: Readonly<Record<string, number>> = {
  b: 1,
  B: 1,
  h: 2,
  H: 2,
  i: 4,
  I: 4,
  l: 8,
  L: 8,
  T: 8,
  f: 4,
  d: 8,
  x: 1,
  c: 1,
  s: 0,
};
const WIDEST_INTEGER = 32;
const NATIVE_ALIGNMENT = 8;

interface Item {
  readonly letter: string;
  readonly size: number;
  /** How many bytes to skip so that the item starts on its boundary. */
  padding(offset: number): number;
  /** Turns a number's bytes between big-endian and the format's order. */
  ordered(bytes: string): string;
}

function* itemsOf(lua: Lua): Generator<Item> {
  let littleEndian = true;
  let alignment = 1;
  const ordered = (bytes: string): string => (littleEndian ? Array.from(bytes).toReversed().join('') : bytes);
  for (const [text] of lua.checkString(1).matchAll(/[ciI!]\d*|[^]/g)) {
    const letter = text[0];
    const size = text.length > 1 ? Number(text.slice(1)) : letter === '!' ? NATIVE_ALIGNMENT : SIZES[letter];
    lua.spend(20);
    if (size > INT32_MAX) lua.fail('integral size overflow');
    if (letter === '<' || letter === '>') littleEndian = letter === '<';
    else if (letter === '!')
      alignment = size > 0 && (size & (size - 1)) === 0 ? size : lua.fail(`alignment ${size} is not a power of 2`);
    else if (letter !== ' ') {
      if (size === undefined) lua.failArgument(1, `invalid format option '${letter}'`);
      if (letter !== 'c' && size > WIDEST_INTEGER)
        lua.fail(`integral size ${size} is larger than limit of ${WIDEST_INTEGER}`);
      const boundary = letter === 'c' ? 1 : Math.max(1, Math.min(size, alignment));
      yield { letter, size, ordered, padding: (offset) => (boundary - (offset & (boundary - 1))) & (boundary - 1) };
    }
  }
}

function packItem(lua: Lua, item: Item, argument: number): string {
  const { letter, size } = item;
  if (letter === 'f' || letter === 'd') return item.ordered(floatBytes(lua.checkNumber(argument), size));
  if (letter !== 'c' && letter !== 's')
    return item.ordered(integerBytes(castUnsigned(lua.checkNumber(argument)), size));
  const text = lua.checkString(argument);
  if (text.length < size) lua.failArgument(argument + 1, 'string too short');
  return letter === 's' ? `${text}\0` : text.slice(0, size || text.length);
}

function pack(lua: Lua): number {
  let packed = '';
  let argument = 2;
  // With this in place, a missing argument is reported as nil, as it is in Redis.
  if (lua.top > 0) lua.push(undefined);
  for (const item of itemsOf(lua))
    packed += '\0'.repeat(item.padding(packed.length)) + (item.letter === 'x' ? '\0' : packItem(lua, item, argument++));
  return lua.result(packed);
}

function unpack(lua: Lua): number {
  lua.checkString(1);
  const data = lua.checkString(2);
  let at = lua.checkInteger(3, 1) - 1;
  if (at === -1) lua.failArgument(3, 'offset must be 1 or greater');
  const take = (size: number): string =>
    at >= 0 && size >= 0 && at + size <= data.length
      ? data.slice(at, (at += size))
      : lua.failArgument(2, 'data string too short');
  const base = lua.top;
  for (const item of itemsOf(lua)) {
    const { letter, size } = item;
    at += item.padding(at);
    const bytes = take(size);
    if (!lua.hasRoom(2)) lua.fail('stack overflow (too many results)');
    if (letter === 's') {
      const end = data.indexOf('\0', at);
      lua.push(end < 0 ? lua.fail('unfinished string in data') : take(end + 1 - at).slice(0, -1));
    } else if (letter === 'c' && size === 0) {
      // The value before it is its length.
      if (lua.top === base || lua.c.lua_isnumber(lua.L, -1) === 0) lua.fail("format 'c0' needs a previous size");
      const length = Math.trunc(lua.number(-1));
      lua.pop();
      lua.push(take(length));
    } else if (letter === 'c') lua.push(bytes);
    else if (letter === 'f' || letter === 'd') lua.push(floatFrom(item.ordered(bytes)));
    else if (letter !== 'x') lua.push(integerFrom(item.ordered(bytes), letter >= 'a'));
  }
  lua.push(at + 1);
  return lua.top - base;
}

function sizeOf(lua: Lua): number {
  let total = 0;
  for (const item of itemsOf(lua)) {
    if (item.size === 0 && 'cs'.includes(item.letter))
      lua.failArgument(1, `option '${item.letter === 's' ? 's' : 'c0'}' has no fixed size`);
    total += item.padding(total) + item.size;
  }
  return lua.result(total);
}

/** Packs values into C structs by a format string, and back. */
export function pushStruct(lua: Lua): void {
  lua.pushTable({ pack: () => pack(lua), unpack: () => unpack(lua), size: () => sizeOf(lua) });
}
