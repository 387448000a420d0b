import type { HostFunction, Lua } from '../lua/state.ts';

/** Adding this rounds a number to an integer in the low bits of the sum, which is how the library reads one. */
const ROUNDER = 2 ** 52 + 2 ** 51;
const scratch = new DataView(new ArrayBuffer(8));

/** LuaBitOp: operations on signed 32-bit integers. */
export function pushBit(lua: Lua): void {
  const bits = (argument: number): number => {
    scratch.setFloat64(0, lua.checkNumber(argument) + ROUNDER);
    return scratch.getInt32(4);
  };
  const unary =
    (operate: (x: number) => number): HostFunction =>
    () =>
      lua.result(operate(bits(1)));
  const binary =
    (operate: (x: number, n: number) => number): HostFunction =>
    () =>
      lua.result(operate(bits(1), bits(2)) | 0);
  const fold =
    (operate: (x: number, y: number) => number): HostFunction =>
    () => {
      let result = bits(1);
      for (let argument = lua.top; argument > 1; argument--) result = operate(result, bits(argument));
      return lua.result(result);
    };
  lua.pushTable({
    tobit: unary((x) => x),
    bnot: unary((x) => ~x),
    bswap: unary((x) => (x << 24) | ((x & 0xff00) << 8) | ((x >> 8) & 0xff00) | (x >>> 24)),
    band: fold((x, y) => x & y),
    bor: fold((x, y) => x | y),
    bxor: fold((x, y) => x ^ y),
    lshift: binary((x, n) => x << n),
    rshift: binary((x, n) => x >>> n),
    arshift: binary((x, n) => x >> n),
    rol: binary((x, n) => (x << n) | (x >>> -n)),
    ror: binary((x, n) => (x >>> n) | (x << -n)),
    tohex: () => {
      const hex = (bits(1) >>> 0).toString(16).padStart(8, '0');
      const digits = lua.top < 2 ? 8 : bits(2);
      return lua.result((digits < 0 ? hex.toUpperCase() : hex).slice(Math.max(0, 8 - Math.abs(digits))));
    },
  });
}
