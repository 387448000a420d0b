import type { Env } from './env.ts';

/** Runs work whose single steps are not worth a picture each. */
export function untraced<T>(env: Env, work: () => T): T {
  const { trace } = env;
  env.trace = undefined;
  try {
    return work();
  } finally {
    env.trace = trace;
  }
}
