import { fail } from '../base/errors.ts';
import type { Interpreters } from './interpreters.ts';

const NEEDS_LUA = /^(?:(?:eval|evalsha|fcall)(?:_ro)?|function|script)$/i;

let loaded: Interpreters | undefined;

/** Loads the Lua interpreter, once. If the download fails, the next call tries again. */
export async function loadScripting(): Promise<void> {
  if (loaded) return;
  const { startInterpreters } = await import('./interpreters.ts');
  const started = await startInterpreters();
  loaded ??= started;
}

/** Whether these words need the interpreter and it has yet to load. */
export function mustLoadScripting(argv: readonly string[]): boolean {
  if (loaded !== undefined) return false;
  // This is asked of every command, and the second letter rules out nearly all: eVal, fCall, fUnction, sCript.
  const second = argv[0].charCodeAt(1) | 32;
  return (second === 118 || second === 99 || second === 117) && NEEDS_LUA.test(argv[0]);
}

export function interpreters(): Interpreters {
  return loaded ?? fail('ERR Lua has not been loaded');
}
