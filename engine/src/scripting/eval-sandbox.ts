import type { Bytes } from '../base/bytes.ts';
import type { Reply } from '../protocol/reply.ts';
import { SCRIPT_INSTRUCTIONS } from './limits.ts';
import { Sandbox, type Invocation } from './sandbox.ts';
import type { Script, Scripts } from './scripts.ts';

/** Where EVAL's scripts run. */
export class EvalSandbox extends Sandbox {
  /** Registry references, by SHA-1. */
  private readonly compiled = new Map<string, number>();

  constructor(module: WebAssembly.Module, scripts: Scripts) {
    super(module, scripts, 'eval');
  }

  /** Fails if the script does not compile. */
  prepare({ sha, source }: Script): number {
    let reference = this.compiled.get(sha);
    if (reference === undefined) {
      this.lua.allow(SCRIPT_INSTRUCTIONS);
      reference = this.compile(source, '@user_script', 'ERR Error compiling script (new function)');
      this.compiled.set(sha, reference);
    }
    return reference;
  }

  forget(sha: string): void {
    const reference = this.compiled.get(sha);
    if (reference !== undefined) this.lua.release(reference);
    this.compiled.delete(sha);
  }

  run(script: Script, invocation: Invocation): Reply {
    const { lua } = this;
    return this.invoke(this.prepare(script), invocation, () => {
      lua.pushKept(this.globals);
      this.setWords('KEYS', invocation.keys);
      this.setWords('ARGV', invocation.args);
      lua.pop();
      return 0;
    });
  }

  /** In the table on top. */
  private setWords(name: string, words: readonly Bytes[]): void {
    const { lua } = this;
    lua.pushName(name);
    this.pushWords(words);
    lua.c.lua_rawset(lua.L, -3);
  }
}
