import { fail } from '../base/errors.ts';
import type { Reply } from '../protocol/reply.ts';
import { LIBRARY_LOAD_INSTRUCTIONS } from './limits.ts';
import { GLOBALS } from './lua/state.ts';
import { commonFields, withErrorTable } from './redis-api.ts';
import { readRegistration } from './register-function.ts';
import { Sandbox, type Invocation } from './sandbox.ts';
import type { Library, LibraryFunction, Scripts } from './scripts.ts';
import { afterShebang, checkName } from './shebang.ts';

/** A library's functions by name, each with the registry reference of its callback. */
type Registered = Map<string, { readonly description: LibraryFunction; readonly callback: number }>;

/** Where libraries are loaded and their functions run. */
export class FunctionSandbox extends Sandbox {
  private readonly loaded = new Map<Library, Registered>();
  /** All that a library's top level can see. */
  private readonly loadingGlobals: number;
  private registering: Registered | undefined;

  constructor(module: WebAssembly.Module, scripts: Scripts) {
    super(module, scripts, 'function');
    const { lua, readOnly } = this;
    lua.pushTable();
    lua.pushTable({ ...commonFields(lua), register_function: withErrorTable(lua, 'raise', () => this.register()) });
    readOnly.refuseUnknownNames();
    readOnly.freeze();
    lua.setField(-2, 'redis');
    readOnly.refuseUnknownNames();
    this.loadingGlobals = lua.keep();
  }

  /** Runs the library's top level, unless that has been done here already. */
  functionsOf(library: Library): LibraryFunction[] {
    return Array.from(this.load(library).values(), ({ description }) => description);
  }

  /** Frees every library but these. */
  keepOnly(libraries: readonly Library[]): void {
    const kept = new Set(libraries);
    for (const library of this.loaded.keys()) if (!kept.has(library)) this.free(library);
  }

  free(library: Library): void {
    for (const { callback } of this.loaded.get(library)?.values() ?? []) this.lua.release(callback);
    this.loaded.delete(library);
  }

  run(library: Library, invocation: Invocation): Reply {
    const { callback } = this.load(library).get(invocation.name) ?? fail('ERR Function not found');
    return this.invoke(callback, invocation, () => {
      this.pushWords(invocation.keys);
      this.pushWords(invocation.args);
      return 2;
    });
  }

  private load(library: Library): Registered {
    const known = this.loaded.get(library);
    if (known) return known;
    const { lua } = this;
    lua.allow(LIBRARY_LOAD_INSTRUCTIONS);
    const chunk = this.compile(afterShebang(library.code), '@user_function', 'ERR Error compiling function');
    const registered: Registered = (this.registering = new Map());
    this.showGlobals(this.loadingGlobals);
    lua.pushKept(chunk);
    lua.release(chunk);
    const problem = lua.c.lua_pcall(lua.L, 0, 0, 0) === 0 ? undefined : this.raisedMessage();
    this.showGlobals(this.globals);
    this.registering = undefined;
    lua.top = 0;
    if (problem === undefined) {
      this.loaded.set(library, registered);
      return registered;
    }
    for (const { callback } of registered.values()) lua.release(callback);
    return fail(`ERR Error registering functions: ${problem}`);
  }

  private showGlobals(table: number): void {
    const { lua } = this;
    lua.c.lua_getmetatable(lua.L, GLOBALS);
    lua.pushKept(table);
    lua.setField(-2, '__index');
    lua.pop();
  }

  private register(): number {
    const registered =
      this.registering ?? fail('ERR redis.register_function can only be called on FUNCTION LOAD command');
    const description = readRegistration(this.lua);
    if (registered.has(checkName(description.name))) fail('ERR Function already exists in the library');
    registered.set(description.name, { description, callback: this.lua.keep() });
    return 0;
  }
}
