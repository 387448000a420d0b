import { expect, test } from 'vitest';
import { asBytes } from '../../src/base/bytes.ts';
import { Engine } from '../../src/engine.ts';
import { Generator } from '../random/generator.ts';
import { commandsOf } from '../random/tester.ts';
import { loadTunings } from '../random/tuning.ts';
import { stateOf } from './state.ts';

const tunings = await loadTunings();

test.each(tunings.filter(({ keys }) => keys.length > 0))('tracing and inspecting change nothing: $group', (tuning) => {
  const generator = new Generator(7, tunings);
  const specs = commandsOf(tuning).filter(({ flags }) => !flags.includes('blocking') && !flags.includes('admin'));
  const [plain, watched] = [new Engine({ now: 0 }), new Engine({ now: 0 })];
  const id = plain.connect();
  watched.connect();
  const settings = Object.entries(tuning.settings ?? {}).map(([name, values]) => [
    'CONFIG',
    'SET',
    name,
    `${generator.pick(values)}`,
  ]);
  const commands = Array.from({ length: 600 }, () => generator.command(generator.pick(specs), tuning));
  for (const words of [...settings, ...commands]) {
    // A huge offset would only make the test slow.
    if (words.some((word) => /^-?\d{7,10}$/.test(word))) continue;
    const argv = words.map(asBytes);
    const { result, changes } = watched.record(() => watched.execute(id, argv), { keyspace: true });
    expect(result).toEqual(plain.execute(id, argv));
    const { inspect } = watched;
    for (const { db, key } of changes) {
      inspect.key(db, key);
      inspect.window(db, key);
      inspect.rows(db, key, 0, 50);
    }
    inspect.eviction();
    inspect.expiry();
    inspect.keyspace(0);
    plain.advance(30);
    watched.record(() => watched.advance(30));
  }
  expect(stateOf(watched)).toEqual(stateOf(plain));
});
