import { lower, type Bytes } from '../base/bytes.ts';
import { fail } from '../base/errors.ts';
import type { Lua } from './lua/state.ts';
import type { LibraryFunction } from './scripts.ts';
import { SCRIPT_FLAGS, type ScriptFlag } from './shebang.ts';

const API = 'redis.register_function';

function readFlags(lua: Lua): ScriptFlag[] {
  if (lua.type(-1) !== 'table') fail(`ERR flags argument to ${API} must be a table representing function flags`);
  const given = new Set<ScriptFlag>();
  for (let i = 1; lua.pushField(-1, i) !== 'nil'; i++, lua.pop()) {
    const word = lower(lua.string(-1) ?? '');
    given.add(SCRIPT_FLAGS.find((flag) => flag === word) ?? fail('ERR unknown flag given'));
  }
  return SCRIPT_FLAGS.filter((flag) => given.has(flag));
}

function readNamed(lua: Lua): LibraryFunction {
  if (lua.type(1) !== 'table')
    fail(`ERR calling ${API} with a single argument is only applicable to Lua table (representing named arguments).`);
  const found: { name?: Bytes; description?: Bytes; flags: ScriptFlag[] } = { flags: [] };
  // Slot 2 takes the callback.
  lua.top = 2;
  lua.pushCopy(1);
  lua.forEach(() => {
    const key = lower(lua.string(-2) ?? fail(`ERR named argument key given to ${API} is not a string`));
    const text = (): Bytes => lua.string(-1) ?? fail(`ERR ${key} argument given to ${API} must be a string`);
    if (key === 'function_name') found.name = text();
    else if (key === 'description') found.description = text();
    else if (key === 'flags') found.flags = readFlags(lua);
    else if (key !== 'callback') fail(`ERR unknown argument given to ${API}`);
    else if (lua.type(-1) === 'function') lua.c.lua_replace(lua.L, 2);
    else fail(`ERR callback argument given to ${API} must be a function`);
  });
  lua.top = 2;
  const name = found.name ?? fail(`ERR ${API} must get a function name argument`);
  return lua.isAbsent(2) ? fail(`ERR ${API} must get a callback argument`) : { ...found, name };
}

/** Reads either form of the arguments, and leaves the callback on top. */
export function readRegistration(lua: Lua): LibraryFunction {
  if (lua.top === 1) return readNamed(lua);
  if (lua.top !== 2) fail(`ERR wrong number of arguments to ${API}`);
  const name = lua.string(1) ?? fail(`ERR first argument to ${API} must be a string`);
  return lua.type(2) === 'function' ? { name, flags: [] } : fail(`ERR second argument to ${API} must be a function`);
}
