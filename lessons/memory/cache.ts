import type { Actor, Check } from '../kit/index.ts';

/** Cache-aside: on a miss, reads the database and keeps the row. */
export async function readThrough(actor: Actor, key: string, seconds: number): Promise<string | undefined> {
  const cached = await actor.run(`GET ${key}`);
  if (!cached.isNil) return cached.text;
  const row = await actor.read(key);
  if (row !== undefined) await actor.run(`SET ${key} ${row} EX ${seconds}`);
  return row;
}

export function queriesAtMost(limit: number): Check {
  return ({ story: { databaseReads } }) =>
    databaseReads <= limit
      ? undefined
      : { en: `the database was queried ${databaseReads} times`, zh: `数据库被查了 ${databaseReads} 次` };
}
