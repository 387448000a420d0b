/** The `redis` table: a script's one way out of the interpreter. */
import type { Bytes } from '../base/bytes.ts';
import { formatDouble } from '../base/double.ts';
import { fail, RedisError } from '../base/errors.ts';
import { decimal } from '../base/int64.ts';
import { unmodelled } from '../base/unmodelled.ts';
import { REDIS_VERSION } from '../base/version.ts';
import { errorText } from '../protocol/reply.ts';
import type { ScriptSession } from '../server/script-session.ts';
import { INSTRUCTIONS_PER_STEP } from './limits.ts';
import type { HostFunction, Lua } from './lua/state.ts';
import { beforeNul, errorMessage, pushReply } from './replies.ts';
import { sha1Hex } from './scripts.ts';

/** What finding and admitting a command counts as, besides the steps that it takes. */
const INSTRUCTIONS_PER_COMMAND = 30;
const BYTES_PER_INSTRUCTION = 32;
const LOG_LEVELS = { LOG_DEBUG: 0, LOG_VERBOSE: 1, LOG_NOTICE: 2, LOG_WARNING: 3 };
const REPLICATION_TARGETS = { REPL_NONE: 0, REPL_AOF: 1, REPL_SLAVE: 2, REPL_REPLICA: 2, REPL_ALL: 3 };
const BAD_REPLY_ARGUMENTS = 'ERR wrong number or type of arguments';

type Fields = Record<string, string | number | HostFunction>;

/** Turns a `fail` in the action into an error table, which is raised or else returned. */
export function withErrorTable(lua: Lua, mode: 'raise' | 'return', action: HostFunction): HostFunction {
  return () => {
    try {
      return action();
    } catch (error) {
      if (!(error instanceof RedisError)) throw error;
      lua.pushTable({ err: error.message });
      return mode === 'raise' ? lua.raise() : 1;
    }
  };
}

function readWords(lua: Lua): Bytes[] {
  const words = new Array<Bytes>(lua.top || fail('ERR Please specify at least one argument for this redis lib call'));
  for (let i = 0; i < words.length; i++) {
    if (lua.type(i + 1) === 'number') {
      const value = lua.number(i + 1);
      words[i] = Number.isSafeInteger(value) ? decimal(value) : formatDouble(value);
    } else words[i] = lua.string(i + 1) ?? fail('ERR Lua redis lib command arguments must be strings or integers');
  }
  return words;
}

function callCommand(lua: Lua, session: ScriptSession, raises: boolean): number {
  const { env } = session.client.server;
  const { steps, bytesTouched } = env;
  const unmodelledBefore = unmodelled.bytes;
  const answer = session.call(readWords(lua));
  if (unmodelled.bytes > unmodelledBefore) lua.burn(unmodelled.bytes - unmodelledBefore);
  lua.spend(
    INSTRUCTIONS_PER_COMMAND +
      (env.steps - steps) * INSTRUCTIONS_PER_STEP +
      (env.bytesTouched - bytesTouched) / BYTES_PER_INSTRUCTION,
  );
  pushReply(lua, answer, session.client.protocol);
  return raises && errorText(answer) !== undefined ? lua.raise() : 1;
}

function onlyNumber(lua: Lua, name: string): number {
  return lua.top === 1 ? Math.trunc(lua.number(1)) : fail(`ERR redis.${name}() requires one argument.`);
}

function onlyString(lua: Lua): string {
  return lua.top === 1 && lua.type(1) === 'string' ? lua.string(1)! : fail(BAD_REPLY_ARGUMENTS);
}

/** What a library has too while it is being loaded. There is no server log, so `redis.log` only checks its arguments. */
export function commonFields(lua: Lua): Fields {
  return {
    ...LOG_LEVELS,
    REDIS_VERSION,
    REDIS_VERSION_NUM: 0x080800,
    log: withErrorTable(lua, 'raise', () => {
      if (lua.top < 2) fail('ERR redis.log() requires two arguments or more.');
      if (lua.c.lua_isnumber(lua.L, 1) === 0) fail('ERR First argument must be a number (log level).');
      return Object.values(LOG_LEVELS).includes(Math.trunc(lua.number(1))) ? 0 : fail('ERR Invalid log level.');
    }),
  };
}

export function runningFields(lua: Lua, session: () => ScriptSession): Fields {
  const raising = (action: HostFunction): HostFunction => withErrorTable(lua, 'raise', action);
  const tableOf = (fields: () => Fields): HostFunction =>
    withErrorTable(lua, 'return', () => {
      lua.pushTable(fields());
      return 1;
    });
  return {
    ...commonFields(lua),
    ...REPLICATION_TARGETS,
    call: raising(() => callCommand(lua, session(), true)),
    pcall: withErrorTable(lua, 'return', () => callCommand(lua, session(), false)),
    error_reply: tableOf(() => ({ err: errorMessage(beforeNul(onlyString(lua)).replace(/^-/, '')) })),
    status_reply: tableOf(() => ({ ok: onlyString(lua) })),
    sha1hex: raising(() =>
      lua.result(lua.top === 1 ? sha1Hex(lua.string(1) ?? '') : fail('ERR wrong number of arguments')),
    ),
    acl_check_cmd: raising(() => lua.result(session().aclAllows(readWords(lua)))),
    setresp: raising(() => {
      const version = onlyNumber(lua, 'setresp');
      session().client.protocol = version === 2 || version === 3 ? version : fail('ERR RESP version must be 2 or 3.');
      return 0;
    }),
    set_repl: raising(() =>
      Object.values(REPLICATION_TARGETS).includes(onlyNumber(lua, 'set_repl'))
        ? 0
        : fail('ERR Invalid replication flags. Use REPL_AOF, REPL_REPLICA, REPL_ALL or REPL_NONE.'),
    ),
  };
}

/** What EVAL has and functions lack, answering as Redis does with no debugger attached. */
export function evalFields(lua: Lua): Fields {
  return { replicate_commands: () => lua.result(true), breakpoint: () => lua.result(false), debug: () => 0 };
}
