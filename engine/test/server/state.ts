import type { Engine } from '../../src/engine.ts';

/** All that could tell two engines apart: each table's chains, each value's picture, and the random streams. */
export function stateOf({ server }: Engine) {
  const keys: unknown[] = [];
  for (const db of server.databases) {
    db.keys.forEach((object) =>
      keys.push([
        db.keys.rehashidx,
        object.key,
        object.access,
        object.expiresAt,
        object.charged,
        object.value.window({}),
      ]),
    );
  }
  return { keys, random: server.env.random, stats: server.stats };
}
