import type { Actor, Check, Probe, Script, Stage } from '../kit/index.ts';

export const OWN_MEMORY = 'A real server counts its own megabyte against maxmemory, and samples other victims.';

/** `prefix:1` to `prefix:count`. */
export function numbered(prefix: string, count: number): string[] {
  return Array.from({ length: count }, (_, i) => `${prefix}:${i + 1}`);
}

/** A figure from INFO, after an optional script on the same copy. */
export async function infoFigure(probe: Probe, name: string, before: Script = ''): Promise<number> {
  const { text } = await probe.ask(`${before}\nINFO`);
  return Number(new RegExp(`^${name}:(\\d+)`, 'm').exec(text)?.[1] ?? 0);
}

/** Whether each key is live. It sends no command, so it sets off no eviction. */
export async function present(probe: Probe, keys: readonly string[]): Promise<boolean[]> {
  return (await Promise.all(keys.map((key) => probe.key(key)))).map(Boolean);
}

/** The first complaint about any of the keys. */
export function eachOf(keys: readonly string[], check: (key: string) => Check): Check {
  return async (probe) => (await Promise.all(keys.map(async (key) => check(key)(probe)))).find(Boolean);
}

/** Cache-aside: on a miss, reads the database and keeps the row. */
export async function readThrough(actor: Actor, key: string, seconds: number): Promise<string | undefined> {
  const cached = await actor.run(`GET ${key}`);
  if (!cached.isNil) return cached.text;
  const row = await actor.read(key);
  if (row !== undefined) await actor.run(`SET ${key} ${row} EX ${seconds}`);
  return row;
}

/** Lets a scene be played again and be judged on that playing alone. */
export function startCounting({ story }: Stage): void {
  for (const name of Object.keys(story.tallies)) story.tallies[name] = 0;
  story.databaseReads = 0;
}

export function queriesAtMost(limit: number): Check {
  return ({ story: { databaseReads } }) =>
    databaseReads <= limit
      ? undefined
      : { en: `the database was queried ${databaseReads} times`, zh: `数据库被查了 ${databaseReads} 次` };
}
