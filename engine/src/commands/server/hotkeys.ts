import { upper } from '../../base/bytes.ts';
import { fail } from '../../base/errors.ts';
import { OK, reply, type Reply } from '../../protocol/reply.ts';
import type { Tally } from '../../server/observing/hotkeys.ts';
import { HOTKEYS_GET, HOTKEYS_RESET, HOTKEYS_START, HOTKEYS_STOP } from '../../specs/server/index.ts';
import { implement } from '../implement.ts';

const ALL_SLOTS = [[0, 16383]];

function ranking(tally: Tally, count: number): Reply {
  return tally.heaviest(count).flatMap(([key, amount]) => [key, Math.ceil(amount)]);
}

export const hotkeysStart = implement(HOTKEYS_START, ({ server: { hotkeys } }, args) => {
  const { count = 10, seconds = Infinity, ratio = 1 } = args;
  const metrics = args.metrics.map(upper).filter((metric) => metric === 'CPU' || metric === 'NET');
  if (hotkeys.running) fail('ERR hotkey tracking session already in progress');
  if (metrics.length === 0) fail('ERR METRICS no valid metrics passed. Supported: CPU|NET');
  if (metrics[0] === metrics[1]) fail(`ERR METRICS ${metrics[0]} defined more than once!`);
  hotkeys.start({
    cpu: metrics.includes('CPU'),
    net: metrics.includes('NET'),
    count,
    durationMs: seconds * 1000,
    sampleRatio: ratio,
  });
  return OK;
});

export const hotkeysStop = implement(HOTKEYS_STOP, ({ server: { hotkeys, env } }) => {
  if (!hotkeys.running) return null;
  hotkeys.session!.endsAt = env.now;
  return OK;
});

export const hotkeysReset = implement(HOTKEYS_RESET, ({ server: { hotkeys } }) => {
  if (hotkeys.running) fail('ERR hotkey tracking session in progress, stop tracking first');
  hotkeys.session = undefined;
  return OK;
});

export const hotkeysGet = implement(HOTKEYS_GET, ({ server: { hotkeys, env } }) => {
  if (!hotkeys.session) return null;
  const { cpu, net, count, sampleRatio, startedAt, endsAt, micros, bytes } = hotkeys.session;
  return [
    reply.record({
      'tracking-active': Number(hotkeys.running),
      'sample-ratio': sampleRatio,
      'selected-slots': ALL_SLOTS,
      'all-commands-all-slots-us': Math.ceil(micros.total),
      'net-bytes-all-commands-all-slots': bytes.total,
      'collection-start-time-unix-ms': startedAt,
      'collection-duration-ms': Math.min(endsAt, env.now) - startedAt,
      ...(cpu && { 'total-cpu-time-user-ms': Math.floor(micros.total / 1000), 'total-cpu-time-sys-ms': 0 }),
      ...(net && { 'total-net-bytes': bytes.total }),
      ...(cpu && { 'by-cpu-time-us': ranking(micros, count) }),
      ...(net && { 'by-net-bytes': ranking(bytes, count) }),
    }),
  ];
});
