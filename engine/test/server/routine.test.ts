import { expect, test } from 'vitest';
import { asBytes } from '../../src/base/bytes.ts';
import { Engine } from '../../src/engine.ts';
import { Generator } from '../random/generator.ts';
import { commandsOf } from '../random/tester.ts';
import { loadTunings } from '../random/tuning.ts';
import { stateOf } from './state.ts';

const tunings = await loadTunings();

/** What another client does to follow or hinder a key's writes, and then to stop. */
const meddling = (key: string) => [
  [`WATCH ${key}`, 'MULTI;PING;EXEC'],
  [`BLPOP ${key} 0.5`, 'PING'],
  [`CLIENT TRACKING ON;EXISTS ${key}`, 'CLIENT TRACKING OFF'],
  ['CONFIG SET notify-keyspace-events KAnm;PSUBSCRIBE *', 'PUNSUBSCRIBE;CONFIG SET notify-keyspace-events '],
  ['CONFIG SET maxmemory-policy allkeys-lfu', 'CONFIG SET maxmemory-policy noeviction'],
  ['CONFIG SET maxmemory-policy allkeys-lrm', 'CONFIG SET maxmemory-policy allkeys-lru'],
  ['CONFIG SET slowlog-log-slower-than 0', 'SLOWLOG LEN;CONFIG SET slowlog-log-slower-than 10000'],
  ['MONITOR', 'RESET;HELLO 3'],
];

function start(mayBeRoutine: boolean) {
  const heard: unknown[] = [];
  const engine = new Engine({ now: 0, host: { deliver: (...delivery) => heard.push(delivery) } });
  const [main, other] = [engine.connect(), engine.connect()];
  let routineCommands = 0;
  const send = (id: number, words: readonly string[]) => {
    if (!mayBeRoutine) engine.server.routine = undefined;
    if (engine.server.routine?.id === id) routineCommands++;
    heard.push(engine.execute(id, words.map(asBytes)), engine.server.meter.latestNanos);
  };
  const meddle = (lines: string) => lines.split(';').forEach((line) => send(other, line.split(' ')));
  meddle('HELLO 3');
  return { engine, heard, meddle, run: (words) => send(main, words), routineCommands: () => routineCommands };
}

test.each(tunings.filter(({ keys }) => keys.length > 0))('being routine changes nothing: $group', (tuning) => {
  const specs = commandsOf(tuning).filter(({ flags }) => !flags.includes('blocking') && !flags.includes('admin'));
  const [quick, checked] = [true, false].map((mayBeRoutine) => {
    const generator = new Generator(11, tunings);
    const subject = start(mayBeRoutine);
    for (const lines of meddling(generator.pick(tuning.keys)).flat()) {
      subject.meddle(lines);
      for (let i = 0; i < 40; i++) {
        const words = generator.command(generator.pick(specs), tuning);
        // A huge offset would only make the test slow.
        if (!words.some((word) => /^-?\d{7,10}$/.test(word))) subject.run(words);
        if (i % 20 === 19) subject.engine.advance(1100);
      }
    }
    return subject;
  });
  expect(quick.routineCommands()).toBeGreaterThan(100);
  expect(quick.heard).toEqual(checked.heard);
  expect(stateOf(quick.engine)).toEqual(stateOf(checked.engine));
});
