/** The entry to everything that loads on first use. */
import { readLuaBinary } from '#lua-binary';
import { fail, RedisError } from '../base/errors.ts';
import { EvalSandbox } from './eval-sandbox.ts';
import { FunctionSandbox } from './function-sandbox.ts';
import { Halt, LUA_MEMORY_BYTES, SCRIPT_INSTRUCTIONS } from './limits.ts';
import { withFuel } from './lua/metering.ts';
import type { Sandbox } from './sandbox.ts';
import type { Scripts } from './scripts.ts';

const MB = 1024 * 1024;
/** WebAssembly's memory never shrinks, so EVAL's interpreter is dropped once it has grown past this. */
const LARGEST_KEPT_BYTES = 32 * MB;

const REASONS: Record<Halt['limit'], string> = {
  instructions: `it used up the playground's budget of ${SCRIPT_INSTRUCTIONS / 1e6} million Lua instructions (real Redis would stay busy until SCRIPT KILL)`,
  memory: `it needs more than the playground's ${LUA_MEMORY_BYTES / MB} MB of Lua memory`,
  stack: 'it nests more deeply than the playground can follow',
};

function limitReached(thrown: unknown, { lua }: Sandbox): Halt['limit'] {
  if (thrown instanceof Halt) return thrown.limit;
  if (thrown instanceof WebAssembly.RuntimeError && lua.c.fuel.value < 0) return 'instructions';
  // Browsers disagree on what an overflow of their own stack throws.
  if (
    thrown instanceof WebAssembly.RuntimeError ||
    thrown instanceof RangeError ||
    (thrown as Error).name === 'InternalError'
  )
    return 'stack';
  throw thrown;
}

/** The sandboxes of one kind, one for each server. They hold nothing that cannot be made again from its Scripts. */
class Sandboxes<S extends Sandbox> {
  private readonly byOwner = new WeakMap<Scripts, S>();

  constructor(
    private readonly create: (scripts: Scripts) => S,
    private readonly largestKept = Infinity,
  ) {}

  /** `overBudget` replaces the usual error for running too long. */
  use<T>(scripts: Scripts, action: (sandbox: S) => T, overBudget?: string): T {
    const sandbox = this.byOwner.get(scripts) ?? this.create(scripts);
    this.byOwner.set(scripts, sandbox);
    try {
      return action(sandbox);
    } catch (thrown) {
      if (thrown instanceof RedisError) throw thrown;
      this.discard(scripts);
      const limit = limitReached(thrown, sandbox);
      return fail(
        (limit === 'instructions' && overBudget) ||
          `ERR Script stopped: ${REASONS[limit]}. Any writes it had made remain.`,
      );
    } finally {
      if (sandbox.lua.memoryBytes > this.largestKept) this.discard(scripts);
    }
  }

  discard(scripts: Scripts): void {
    this.byOwner.delete(scripts);
  }
}

export interface Interpreters {
  readonly eval: Sandboxes<EvalSandbox>;
  readonly functions: Sandboxes<FunctionSandbox>;
}

export async function startInterpreters(): Promise<Interpreters> {
  const module = await WebAssembly.compile(withFuel(await readLuaBinary()).slice());
  return {
    eval: new Sandboxes((scripts) => new EvalSandbox(module, scripts), LARGEST_KEPT_BYTES),
    functions: new Sandboxes((scripts) => new FunctionSandbox(module, scripts)),
  };
}
