/** What stops a script. They count work, never time, so a replay stops at the same place. */
export const SCRIPT_INSTRUCTIONS = 200_000_000;
export const LIBRARY_LOAD_INSTRUCTIONS = 20_000_000;
export const LUA_MEMORY_BYTES: number = 256 * 1024 * 1024;
/** How deep the tables that a script returns may nest. */
export const REPLY_DEPTH = 500;

/** The cost model's price of one Lua instruction, and how many make one of its steps. */
export const INSTRUCTION_SECONDS = 10e-9;
export const INSTRUCTIONS_PER_STEP = 5;

/** Thrown through the interpreter, past any `pcall`. It leaves the interpreter unusable. */
export class Halt extends Error {
  constructor(readonly limit: 'instructions' | 'memory' | 'stack') {
    super(`Lua reached its limit of ${limit}`);
  }
}
