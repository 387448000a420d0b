import { finish } from '@keyscope/engine/base/sliced';
import { command, machineWith } from '@keyscope/engine/history/testing';
import { describe, expect, test } from 'vitest';
import { Bench } from '../views/testing.ts';
import { castAt } from './cast.ts';
import { firstShowing, nextShowing } from './showing.ts';
import { nextStop, storyboard, type Step } from './storyboard.ts';

function record(bench: Bench, line: string): Parameters<typeof storyboard>[0] {
  return bench.engine.record(() => bench.run(line));
}

function kinds(steps: readonly Step[]): string[] {
  return steps.map(({ frame, gone }) => (gone ? 'gone' : frame.event.kind));
}

describe('the storyboard', () => {
  test('takes a picture with 64-bit numbers in it', () => {
    expect(kinds(storyboard(record(new Bench(), 'ARSET k 18446744073709551614 v')))).toContain('array.write');
  });

  test('shows BITOP as one sum, though its sources were last drawn as strings', () => {
    const bench = new Bench();
    bench.run('MSET a foo b 12');
    expect(kinds(storyboard(record(bench, 'BITOP XOR c a b')))).toEqual(['bit.combine', 'key.after']);
  });

  test('reaches a conversion within seconds, lingers there, and ends on the last frame', () => {
    const bench = new Bench();
    bench.fill(512, (index) => `HSET k f${index} v`);
    const steps = storyboard(record(bench, 'HSET k one more'));
    const played = [0];
    while (played.at(-1)! < steps.length - 1) played.push(nextStop(steps, played.at(-1)!));
    const conversion = kinds(steps).indexOf('conversion.begin');
    expect(played).toContain(conversion);
    expect(steps.slice(0, conversion).reduce((sum, { ms }) => sum + ms, 0)).toBeLessThan(3500);
    expect(steps[conversion].ms).toBeGreaterThan(2000);
    expect(steps.some(({ frame }) => frame.skipped > 0)).toBe(true);
    expect(kinds(steps).at(-1)).toBe('key.after');
  });

  test('stays on an eviction, but follows a read while memory is merely full', () => {
    const bench = new Bench();
    bench.fill(20, (index) => `SET k${index} ${'v'.repeat(100)}`);
    bench.run(
      `CONFIG SET maxmemory ${bench.engine.server.usedMemory() + 10} maxmemory-policy allkeys-lru`,
      'SET over flow',
    );
    expect(kinds(storyboard(record(bench, 'SET new key'))).at(-1)).toBe('eviction.done');
    bench.run('CONFIG SET maxmemory-policy noeviction maxmemory 1');
    expect(kinds(storyboard(record(bench, 'SET refused 1'))).at(-1)).toBe('eviction.refuse');
    expect(kinds(storyboard(record(bench, 'GET new'))).join()).not.toContain('eviction');
  });

  test('says goodbye to a deleted key', () => {
    const bench = new Bench();
    bench.run('HSET k a 1');
    expect(kinds(storyboard(record(bench, 'DEL k')))).toEqual(['key.before', 'gone']);
  });

  test('shows sources and result together, the result only once it exists', () => {
    const bench = new Bench();
    bench.run('SADD a 1 2', 'SADD b 2 3');
    const steps = storyboard(record(bench, 'SINTERSTORE c a b'));
    const drawn = (index: number): unknown[] =>
      castAt(steps, index).map(({ subject, moment }) => moment && subject?.key);
    expect(drawn(0)).toEqual(['a', 'b', undefined]);
    expect(drawn(steps.length - 1)).toEqual(['a', 'b', 'c']);
  });
});

test('a result closes last, even when it was looked up first', () => {
  const bench = new Bench();
  bench.run('PFADD all x', 'PFADD a y');
  expect(storyboard(record(bench, 'PFMERGE all a')).at(-1)!.frame.subject?.key).toBe('all');
});

describe('what the pane shows', () => {
  test('a command without keys leaves the picture alone, and a missing key is looked at', () => {
    const bench = new Bench();
    const [set, ping, miss] = ['SET k v', 'PING', 'GET nothing'].map((line, id) => ({
      run: { id, recording: record(bench, line) },
    }));
    const showing = firstShowing(set);
    expect(nextShowing(showing, ping, set)).toBe(showing);
    expect(nextShowing(showing, miss, set)).toMatchObject({ steps: [], focus: { kind: 'key', key: 'nothing' } });
  });

  test('the expiry picture stays while commands run', () => {
    const focus = { kind: 'expiry' } as const;
    const run = { id: 1, recording: record(new Bench(), 'SET k v EX 9') };
    expect(nextShowing(firstShowing({ focus }), { focus, run }, { focus })).toMatchObject({ steps: [], focus });
  });
});

test('a long scan of a listpack is shown finding its field', () => {
  const { recording } = finish(machineWith(['REPEAT 300 HSET h f{i} v']).apply(command('HGET h f250'), {}));
  const [found, last] = storyboard(recording)
    .slice(-2)
    .map(({ frame }) => frame);
  expect(found.event).toMatchObject({ kind: 'listpack.compare', match: true });
  expect(last.window.extent).toEqual(found.window.extent);
});
