import { INT32_MAX } from '../../base/int64.ts';
import { Halt, INSTRUCTION_SECONDS, LUA_MEMORY_BYTES } from '../limits.ts';
import { GLOBALS, type HostFunction, type Lua } from '../lua/state.ts';
import { formatWide, toNumberWide } from './wide-integers.ts';

const OPENERS = ['luaopen_base', 'luaopen_table', 'luaopen_string', 'luaopen_math'] as const;
const WITHHELD = ['dofile', 'loadfile', 'print', 'getfenv', 'setfenv', 'newproxy'];

function compiled(lua: Lua, source: string, name: string): number {
  if (lua.load(source, name)) return 1;
  lua.push(undefined);
  lua.pushCopy(-2);
  return 2;
}

function loadString(lua: Lua): number {
  const source = lua.checkString(1);
  return compiled(lua, source, lua.isAbsent(2) ? source : lua.checkString(2));
}

function loadPieces(lua: Lua, original: HostFunction): number {
  if (lua.type(1) !== 'function') return original();
  const name = lua.isAbsent(2) ? '=(load)' : lua.checkString(2);
  for (let source = ''; ; lua.pop()) {
    lua.pushCopy(1);
    const failed = lua.c.lua_pcall(lua.L, 0, 1, 0) !== 0;
    const piece = lua.isAbsent(-1) ? '' : lua.string(-1);
    if (failed || piece === undefined) {
      lua.push(undefined);
      if (failed) lua.pushCopy(-2);
      else lua.push('reader function must return a string');
      return 2;
    }
    if (piece === '') return compiled(lua, source, name);
    source += piece;
  }
}

/** Redis's `pcall` unwraps an error table to its message. */
function protectedCall(lua: Lua, original: HostFunction): number {
  const results = original();
  if (lua.boolean(1) || lua.type(2) !== 'table') return results;
  if (lua.pushField(2, 'err') === 'string') lua.c.lua_replace(lua.L, 2);
  return lua.top;
}

/** Answers at once where the original would grind up to a limit. */
function repeat(lua: Lua, original: HostFunction): number {
  if (lua.type(1) !== 'string') return original();
  const bytes = lua.c.lua_objlen(lua.L, 1) * lua.checkInteger(2);
  if (bytes > LUA_MEMORY_BYTES) throw new Halt('memory');
  return bytes > 0 ? original() : lua.result('');
}

/** The original's count of results overflows on a range this wide, and it then writes past its stack. */
function unpack(lua: Lua, original: HostFunction): number {
  if (lua.type(1) !== 'table' || lua.top < 2) return original();
  const count = lua.checkInteger(3, lua.c.lua_objlen(lua.L, 1)) - lua.checkInteger(2, 1);
  return count >= INT32_MAX ? lua.fail('too many results to unpack') : original();
}

/** Lua's own libraries, less everything that reaches outside or loads bytecode. */
export function openStandardLibraries(lua: Lua): void {
  const base = lua.top;
  for (const opener of OPENERS) {
    lua.pushFunction(() => lua.c[opener](lua.L));
    lua.c.lua_call(lua.L, 0, 0);
  }
  lua.pushCopy(GLOBALS);
  for (const name of WITHHELD) {
    lua.push(undefined);
    lua.setField(-2, name);
  }
  lua.wrap('loadstring', () => loadString(lua));
  lua.wrap('load', (original) => loadPieces(lua, original));
  lua.wrap('pcall', (original) => protectedCall(lua, original));
  lua.wrap('unpack', (original) => unpack(lua, original));
  lua.wrap('tonumber', (original) => toNumberWide(lua, original));
  lua.pushTable({ clock: () => lua.result(lua.spent * INSTRUCTION_SECONDS) });
  lua.setField(-2, 'os');
  lua.pushField(-1, 'string');
  lua.wrap('format', (original) => formatWide(lua, original));
  lua.wrap('rep', (original) => repeat(lua, original));
  lua.top = base;
}
