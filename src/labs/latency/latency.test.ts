import { expect, test } from 'vitest';
import { slotOf } from '../../../lessons/kit/slots.ts';
import { readSettings } from '../frame/settings.ts';
import { outcome } from '../running/testing.ts';
import { experiment as shard } from './cluster.experiment.ts';
import { SETTINGS } from './settings.ts';
import { simulate, SOCKET_MICROS } from './simulation.ts';
import { experiment as timeline } from './timeline.experiment.ts';

const defaults = readSettings(SETTINGS);
const scene = { duration: 50_000, serve: () => 1 };

test.each([
  ['off', 4 * (500 + SOCKET_MICROS + 1)],
  ['on', 500 + SOCKET_MICROS + 4],
])('with pipelining %s a lone client waits %i µs', (pipeline, micros) => {
  expect(simulate({ ...defaults, clients: 1, pipeline }, scene).latencies[0]).toBeCloseTo(micros);
});

test('the thread, a connection and a client each do one thing at a time', () => {
  const trace = simulate({ ...defaults, timeout: 5 }, { ...scene, slow: { at: 9000, micros: 20_000 } });
  expect(trace.timeouts).toBeGreaterThan(defaults.clients);
  for (const spans of [trace.thread, ...trace.connections, ...trace.clients])
    expect(spans.filter((span, i) => i > 0 && span.from < spans[i - 1].to)).toEqual([]);
});

test('DEL of a big hash times every client out, and UNLINK none', () => {
  const timeouts = (slow) => outcome(timeline({ ...defaults, slow, size: 50_000, timeout: 6 })).trace.timeouts;
  expect(timeouts('del')).toBeGreaterThanOrEqual(defaults.clients);
  expect(timeouts('unlink')).toBe(0);
});

test('slots equal those of CLUSTER KEYSLOT', () => {
  expect(['123456789', 'foo', '{foo}:1', 'a{foo}{bar}'].map(slotOf)).toEqual([12_739, 12_182, 12_182, 12_182]);
  expect(slotOf('{}{foo}')).not.toBe(12_182);
});

test('a big or hot key skews one shard until it is split', () => {
  const skew = (changes) => {
    const { shards } = outcome(shard({ ...defaults, ...changes }));
    return ['bytes', 'requests'].map(
      (measure) =>
        (6 * Math.max(...shards.map((load) => load[measure]))) / shards.reduce((sum, load) => sum + load[measure], 0),
    );
  };
  for (const times of skew({})) expect(times).toBeGreaterThan(2);
  for (const times of skew({ split: 64 })) expect(times).toBeLessThan(1.25);
});
