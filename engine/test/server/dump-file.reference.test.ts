import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { Random } from '../../src/base/random.ts';
import { reply } from '../../src/protocol/reply.ts';
import { loadDump, saveDump } from '../../src/rdb/server-dump.ts';
import { commandsIn } from '../../src/script-text/expand.ts';
import { Reference } from '../support/reference.ts';
import { session, type Session } from '../support/session.ts';
import { ask } from '../support/target.ts';
import { EVERY_TYPE } from './every-type.ts';

const reference = await Reference.start();
const file = join(reference.dir, 'dump.rdb');
afterAll(() => reference.stop());

const realDigest = async () => reply.status((await ask(reference, ['DEBUG', 'DIGEST'])).text!);

describe.each(['yes', 'no'])('with rdbcompression %s', (compression) => {
  const script = `CONFIG SET rdbcompression ${compression} maxmemory-policy allkeys-${compression === 'yes' ? 'lru' : 'lfu'}\n${EVERY_TYPE}`;

  test('real Redis loads our dump of every type to the same digest', async () => {
    const { engine, run } = session();
    run(script);
    await reference.reset();
    writeFileSync(file, saveDump(engine.server));
    expect((await ask(reference, ['DEBUG', 'RELOAD', 'NOSAVE'])).text).toBe('OK');
    expect(run('DEBUG DIGEST')).toEqual(await realDigest());
  });

  test("we load real Redis's dump of every type to the same digest", async () => {
    await reference.reset();
    for (const argv of commandsIn(`${script}\nSAVE`, new Random(1)))
      expect((await ask(reference, argv)).type).not.toBe('-');
    const { engine, run } = session();
    loadDump(engine.server, readFileSync(file));
    expect(run('DEBUG DIGEST')).toEqual(await realDigest());
  });
});

// A folder of files from old Redis versions, with an expected.json of what 8.8.0 holds after loading each.
const samples = process.env.RDB_SAMPLES;
const expected = samples ? JSON.parse(readFileSync(join(samples, 'expected.json'), 'utf8')) : {};

const files = Object.entries<{ keys?: Record<string, number>; digest?: string }>(expected).map(([name, result]) => ({
  name,
  ...result,
}));

function loadSample(name: string): Session {
  const loaded = session();
  loadDump(loaded.engine.server, readFileSync(join(samples!, name)));
  return loaded;
}

test.each(files.filter(({ digest }) => digest))('$name loads as it does in Redis', ({ name, keys, digest }) => {
  const { engine, run } = loadSample(name);
  const sizes = engine.server.databases.filter((db) => db.size > 0).map((db) => [db.index, db.size]);
  expect([Object.fromEntries(sizes), run('DEBUG DIGEST')]).toEqual([keys, reply.status(digest!)]);
});

test.each(files.filter(({ digest }) => !digest))('$name is refused', ({ name }) => {
  expect(() => loadSample(name)).toThrow(/module/);
});
