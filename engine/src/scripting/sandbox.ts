import type { Bytes } from '../base/bytes.ts';
import { fail } from '../base/errors.ts';
import { reply, type Reply } from '../protocol/reply.ts';
import type { ScriptSession } from '../server/script-session.ts';
import { pushBit } from './libraries/bit.ts';
import { pushCjson } from './libraries/cjson.ts';
import { pushCmsgpack } from './libraries/cmsgpack.ts';
import { replaceRandom } from './libraries/random.ts';
import { openStandardLibraries } from './libraries/standard.ts';
import { pushStruct } from './libraries/struct.ts';
import { INSTRUCTIONS_PER_STEP, SCRIPT_INSTRUCTIONS } from './limits.ts';
import { ReadOnlyTables } from './lua/read-only.ts';
import { GLOBALS, Lua } from './lua/state.ts';
import { evalFields, runningFields } from './redis-api.ts';
import { beforeNul, readReply } from './replies.ts';
import type { Scripts } from './scripts.ts';

const LIBRARY_NAMES = ['string', 'table', 'math', 'coroutine', 'os', 'bit', 'struct', 'cjson', 'cmsgpack', 'redis'];

/** One run of a script or function. */
export interface Invocation {
  readonly session: ScriptSession;
  /** The SHA-1 or function name that an error cites. */
  readonly name: string;
  readonly keys: readonly Bytes[];
  readonly args: readonly Bytes[];
}

/** An interpreter set up as Redis sets up its own: the allowed libraries, the `redis` table, and nothing writable. */
export class Sandbox {
  readonly lua: Lua;
  protected readonly readOnly: ReadOnlyTables;
  /** The registry reference of the real table of globals. */
  protected readonly globals: number;
  private readonly errorHandler: number;
  private session: ScriptSession | undefined;
  private errorPosition: string | undefined;

  constructor(module: WebAssembly.Module, scripts: Scripts, kind: 'eval' | 'function') {
    const lua = (this.lua = new Lua(module, SCRIPT_INSTRUCTIONS));
    const readOnly = (this.readOnly = new ReadOnlyTables(lua));
    openStandardLibraries(lua);
    replaceRandom(lua, scripts);
    readOnly.guardRawAccess();
    const session = (): ScriptSession =>
      this.session ?? fail('ERR Commands can only be called while a script is running');
    const extras = {
      bit: pushBit,
      struct: pushStruct,
      cmsgpack: pushCmsgpack,
      cjson: () => pushCjson(lua, readOnly),
      redis: () => lua.pushTable({ ...runningFields(lua, session), ...(kind === 'eval' && evalFields(lua)) }),
    };
    for (const [name, push] of Object.entries(extras)) {
      push(lua);
      lua.setField(GLOBALS, name);
    }
    this.globals = this.freezeGlobals();
    lua.pushFunction(() => {
      this.errorPosition = lua.position(1);
      return 1;
    });
    this.errorHandler = lua.keep();
  }

  /** Calls a kept function. `pushArguments` says how many it pushed. */
  protected invoke(reference: number, { session, name }: Invocation, pushArguments: () => number): Reply {
    const { lua } = this;
    const { env } = session.client.server;
    const stepsBefore = env.steps;
    lua.allow(SCRIPT_INSTRUCTIONS);
    this.session = session;
    this.errorPosition = undefined;
    try {
      lua.pushKept(this.errorHandler);
      lua.pushKept(reference);
      const failed = lua.c.lua_pcall(lua.L, pushArguments(), 1, 1) !== 0;
      const where = this.errorPosition === undefined ? '' : ` script: ${name}, on ${this.errorPosition as string}.`;
      const answer = failed ? reply.error(this.raisedMessage() + where) : readReply(lua, -1, session.client.protocol);
      lua.top = 0;
      return answer;
    } finally {
      this.session = undefined;
      // What was spent includes the steps of the commands that it called.
      env.steps = Math.max(env.steps, stepsBefore + Math.floor(lua.spent / INSTRUCTIONS_PER_STEP));
    }
  }

  protected pushWords(words: readonly Bytes[]): void {
    this.lua.pushArray(words, (word) => this.lua.push(word));
  }

  /** Compiles a chunk and keeps it, or fails with the compiler's message after `prefix`. */
  protected compile(source: string, name: string, prefix: string): number {
    const { lua } = this;
    if (lua.load(source, name)) return lua.keep();
    const message = lua.string(-1);
    lua.pop();
    return fail(`${prefix}: ${message}`);
  }

  /** Of the error value on top. */
  protected raisedMessage(): string {
    const { lua } = this;
    const type = lua.type(-1);
    if (type === 'table') return beforeNul(lua.stringField(-1, 'err') ?? 'ERR unknown error');
    return `ERR ${beforeNul(lua.string(-1) ?? (type === 'boolean' ? `${lua.boolean(-1)}` : type))}`;
  }

  private freezeGlobals(): number {
    const { lua, readOnly } = this;
    for (const name of LIBRARY_NAMES) {
      lua.pushField(GLOBALS, name);
      readOnly.freeze();
      lua.setField(GLOBALS, name);
    }
    lua.pushCopy(GLOBALS);
    readOnly.refuseUnknownNames();
    lua.pushCopy(-1);
    readOnly.freeze();
    lua.pushCopy(-1);
    lua.setField(GLOBALS, '_G');
    lua.c.lua_replace(lua.L, GLOBALS);
    return lua.keep();
  }
}
