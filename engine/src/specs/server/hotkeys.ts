import { upper } from '../../base/bytes.ts';
import { SYNTAX } from '../../base/errors.ts';
import { INT32_MAX } from '../../base/int64.ts';
import { counted, integer, labelled, option, required, word } from '../grammar/args.ts';
import { container } from '../grammar/container.ts';
import { VARIES } from '../grammar/flag-sets.ts';
import { family } from '../grammar/spec.ts';

const spec = family('server');

const SESSION = ['HOTKEYS START METRICS 2 CPU NET', 'INCR hot', 'INCR hot', 'GET cold', 'HOTKEYS STOP', 'HOTKEYS GET'];

export const HOTKEYS = container('server', 'hotkeys', '8.6.0', {
  en: 'Find the keys that take the most time or traffic.',
  zh: '找出占用 CPU 时间或网络流量最多的热键。',
});

export const HOTKEYS_START = spec({
  name: 'hotkeys|start',
  since: '8.6.0',
  flags: ['admin', 'noscript'],
  tips: ['request_policy:special'],
  args: {
    metrics: required(
      option(
        'METRICS',
        counted(
          integer({ min: 1, max: 2, error: 'ERR METRICS count must be > 0 and <= 2' }),
          labelled('CPU|NET', word()),
          'ERR METRICS count does not match number of metric types provided',
        ),
      ),
      'ERR METRICS parameter is required',
    ),
    count: option('COUNT', integer({ min: 1, max: 64, error: 'ERR COUNT must be between 1 and 64' })),
    seconds: option(
      'DURATION',
      integer({ min: 1, max: 1_000_000, error: 'ERR DURATION must be between 1 and 1000000' }),
    ),
    ratio: option('SAMPLE', integer({ min: 1, max: INT32_MAX, error: 'ERR SAMPLE ratio must be positive' })),
  },
  arity: -2,
  leftover: (word) => (upper(word) === 'SLOTS' ? 'ERR SLOTS parameter cannot be used in non-cluster mode' : SYNTAX),
  summary: { en: 'Begin measuring the load on each key.', zh: '开始统计每个键的负载。' },
  complexity: 'O(1)',
  example: SESSION,
});

export const HOTKEYS_STOP = spec({
  name: 'hotkeys|stop',
  since: '8.6.0',
  flags: ['admin', 'noscript'],
  tips: ['request_policy:special'],
  args: {},
  summary: { en: 'Stop measuring, and keep the results.', zh: '停止统计，保留结果。' },
  complexity: 'O(1)',
  example: SESSION,
});

export const HOTKEYS_GET = spec({
  name: 'hotkeys|get',
  since: '8.6.0',
  flags: ['admin', 'noscript'],
  tips: [VARIES, 'request_policy:special', 'response_policy:special'],
  args: {},
  summary: { en: 'Report the hottest keys so far.', zh: '查看目前最热的键。' },
  complexity: 'O(K)',
  where: { en: 'K keys reported', zh: 'K 为返回的键数' },
  example: SESSION,
});

export const HOTKEYS_RESET = spec({
  name: 'hotkeys|reset',
  since: '8.6.0',
  flags: ['admin', 'noscript'],
  tips: ['request_policy:special'],
  args: {},
  summary: { en: 'Throw away the results of a stopped measurement.', zh: '丢弃已停止的统计结果。' },
  complexity: 'O(1)',
  example: ['HOTKEYS RESET'],
});
