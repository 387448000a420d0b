/** C's `long` has 32 bits in WebAssembly and 64 in Redis. These put right the functions where that shows. */
import { INT32_MAX, INT32_MIN, INT64_MIN, UINT64_MAX } from '../../base/int64.ts';
import type { HostFunction, Lua } from '../lua/state.ts';

const DIRECTIVE = /%(?:%|([-+ #0]{0,5})(\d{0,2})(?:\.(\d{0,2}))?(.))/gs;

/** A C cast to a 64-bit integer as x86-64 does it, where anything out of range gives the lowest value. */
export function castSigned(value: number): bigint {
  return Math.abs(value) < 2 ** 63 ? BigInt(Math.trunc(value)) : INT64_MIN;
}

export function castUnsigned(value: number): bigint {
  if (value >= 2 ** 63) return value < 2 ** 64 ? BigInt(value) : 0n;
  return BigInt.asUintN(64, castSigned(value));
}

function printInteger(
  number: number,
  flags: string,
  width: number,
  precision: string | undefined,
  letter: string,
): string {
  const signed = letter === 'd' || letter === 'i';
  const value = signed ? castSigned(number) : castUnsigned(number);
  const radix = letter === 'o' ? 8 : letter === 'x' || letter === 'X' ? 16 : 10;
  const digits = (value < 0 ? -value : value).toString(radix).padStart(Number(precision ?? 0), '0');
  let prefix = '';
  if (signed) prefix = value < 0 ? '-' : (['+', ' '].find((sign) => flags.includes(sign)) ?? '');
  else if (flags.includes('#') && radix !== 10 && digits[0] !== '0') prefix = radix === 8 ? '0' : '0x';
  const padsWithZeros = flags.includes('0') && !flags.includes('-') && precision === undefined;
  const text = prefix + digits.padStart(padsWithZeros ? width - prefix.length : 0, '0');
  const padded = flags.includes('-') ? text.padEnd(width) : text.padStart(width);
  return letter === 'X' ? padded.toUpperCase() : padded;
}

/** `string.format`: an integer too wide for the original is printed here and handed on as a string. */
export function formatWide(lua: Lua, original: HostFunction): number {
  let argument = 1;
  const format = lua
    .checkString(1)
    .replace(DIRECTIVE, (directive, flags: string, width: string, precision?: string, letter?: string) => {
      if (letter === undefined || ++argument > lua.top || !'diouxX'.includes(letter)) return directive;
      const number = lua.number(argument);
      if (number <= INT32_MAX && number >= ('di'.includes(letter) ? INT32_MIN : 0)) return directive;
      lua.push(printInteger(number, flags, Number(width), precision, letter));
      lua.c.lua_replace(lua.L, argument);
      return '%s';
    });
  lua.push(format);
  lua.c.lua_replace(lua.L, 1);
  return original();
}

/** `tonumber` with a base. */
export function toNumberWide(lua: Lua, original: HostFunction): number {
  const base = lua.checkInteger(2, 10);
  if (base === 10 || base < 2 || base > 36) return original();
  const match = (base === 16 ? /^\s*([+-]?)(?:0x)?([\da-z]+)\s*$/i : /^\s*([+-]?)([\da-z]+)\s*$/i).exec(
    lua.checkString(1),
  );
  if (!match) return lua.result(undefined);
  let value = 0n;
  for (const character of match[2]) {
    const digit = parseInt(character, base);
    if (Number.isNaN(digit)) return lua.result(undefined);
    if (value <= UINT64_MAX) value = value * BigInt(base) + BigInt(digit);
  }
  return lua.result(Number(value > UINT64_MAX ? UINT64_MAX : BigInt.asUintN(64, match[1] === '-' ? -value : value)));
}
