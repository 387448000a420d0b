import { INT32_MAX } from '../../base/int64.ts';
import { GLOBALS, type Lua } from '../lua/state.ts';

/** POSIX's 48-bit generator, which Redis puts behind `math.random` so that it is the same on every system. */
const MULTIPLIER = 0x5deece66dn;
const INCREMENT = 0xbn;
const SEED_TAIL = 0x330e;

export function replaceRandom(lua: Lua, holder: { randomState: number }): void {
  lua.pushField(GLOBALS, 'math');
  lua.wrap('random', () => {
    holder.randomState = Number(BigInt.asUintN(48, BigInt(holder.randomState) * MULTIPLIER + INCREMENT));
    const fraction = (Math.floor(holder.randomState / 2 ** 17) % INT32_MAX) / INT32_MAX;
    const { top } = lua;
    if (top === 0) return lua.result(fraction);
    if (top > 2) lua.fail('wrong number of arguments');
    const low = top === 2 ? lua.checkInteger(1) | 0 : 1;
    const high = lua.checkInteger(top) | 0;
    if (low > high) lua.failArgument(top, 'interval is empty');
    return lua.result(Math.floor(fraction * (high - low + 1)) + low);
  });
  lua.wrap('randomseed', () => {
    holder.randomState = (lua.checkInteger(1) >>> 0) * 2 ** 16 + SEED_TAIL;
    return 0;
  });
  lua.pop();
}
