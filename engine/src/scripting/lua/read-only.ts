import { GLOBALS, type Lua } from './state.ts';

const READ_ONLY = 'Attempt to modify a readonly table';

/**
 * Redis's Lua has a read-only bit on tables, which stock Lua lacks. Here a script holds only an empty stand-in whose
 * metatable reads through to the real table, and the functions that bypass metatables are taught about stand-ins.
 */
export class ReadOnlyTables {
  /** From a stand-in's address to the registry reference of its real table. */
  private readonly contents = new Map<number, number>();
  private readonly refuseWrite: number;
  private readonly refuseRead: number;

  constructor(private readonly lua: Lua) {
    lua.pushFunction(() => lua.fail(READ_ONLY));
    this.refuseWrite = lua.keep();
    lua.pushFunction(() => {
      const name = lua.string(2) ?? lua.fail('Second argument to luaProtectedTableError must be a string or number');
      return lua.fail(`Script attempted to access nonexistent global variable '${name}'`);
    });
    this.refuseRead = lua.keep();
  }

  /** Replaces the table on top with its stand-in. */
  freeze(): void {
    const { lua } = this;
    const real = lua.keep();
    lua.pushTable();
    lua.pushTable();
    lua.pushKept(real);
    lua.setField(-2, '__index');
    lua.pushKept(this.refuseWrite);
    lua.setField(-2, '__newindex');
    lua.c.lua_setmetatable(lua.L, -2);
    this.contents.set(lua.c.lua_topointer(lua.L, -1), real);
    // Kept for good, so that no other table can come to have its address.
    lua.pushCopy(-1);
    lua.keep();
  }

  /** Makes reading a missing field of the table on top an error. */
  refuseUnknownNames(): void {
    const { lua } = this;
    lua.pushTable();
    lua.pushKept(this.refuseRead);
    lua.setField(-2, '__index');
    lua.c.lua_setmetatable(lua.L, -2);
  }

  /** Call while the globals and their libraries are still the real tables. */
  guardRawAccess(): void {
    const { lua } = this;
    const isFrozen = (): boolean => this.realTable() !== undefined;
    const refuse = (original: () => number): number => {
      if (!isFrozen()) return original();
      lua.push(READ_ONLY);
      return lua.raise();
    };
    const readThrough = (original: () => number): number => {
      const real = this.realTable();
      if (real !== undefined) {
        lua.pushKept(real);
        lua.c.lua_replace(lua.L, 1);
      }
      return original();
    };
    lua.pushTable();
    this.freeze();
    const shownMetatable = lua.keep();
    lua.pushCopy(GLOBALS);
    for (const name of ['rawset', 'setmetatable']) lua.wrap(name, refuse);
    for (const name of ['rawget', 'next']) lua.wrap(name, readThrough);
    lua.wrap('getmetatable', (original) => {
      if (!isFrozen() && lua.type(1) !== 'string') return original();
      lua.pushKept(shownMetatable);
      return 1;
    });
    lua.pushField(-1, 'next');
    const next = lua.keep();
    lua.wrap('pairs', (original) => {
      if (!isFrozen()) return original();
      lua.pushKept(next);
      lua.pushCopy(1);
      return 2;
    });
    lua.pushField(-1, 'table');
    lua.wrap('insert', refuse);
    lua.pop(2);
  }

  /** Of the first argument, if that is a stand-in. */
  private realTable(): number | undefined {
    return this.contents.get(this.lua.c.lua_topointer(this.lua.L, 1));
  }
}
