import { anyOf, flag, many, oneOf, option, required, word } from '../grammar/args.ts';
import { LIMIT, N_INDEXES, N_SLOTS, RANGE, READ, SEATS, since, spec } from './shared.ts';

export const ARGETRANGE = spec({
  name: 'argetrange',
  since,
  flags: ['readonly'],
  args: RANGE,
  summary: {
    en: 'Read every slot from start to end, with nil for each hole.',
    zh: '读取 start 到 end 的每个槽位，空位返回 nil。',
  },
  complexity: 'O(N)',
  where: N_INDEXES,
  example: [SEATS, 'ARGETRANGE seats 0 5'],
});

export const ARSCAN = spec({
  name: 'arscan',
  since,
  flags: ['readonly'],
  parsedByHandler: true,
  args: { ...RANGE, limit: option('LIMIT', LIMIT) },
  summary: {
    en: 'List the filled slots of a range with their indexes.',
    zh: '列出范围内有值的槽位及其下标，跳过空位。',
  },
  complexity: 'O(N)',
  where: N_SLOTS,
  example: [SEATS, 'ARSCAN seats 0 1000000'],
});

export const ARGREP = spec({
  name: 'argrep',
  since,
  flags: ['readonly'],
  parsedByHandler: true,
  arity: -6,
  args: {
    key: READ,
    start: word('integer'),
    end: word('integer'),
    tests: many(required(oneOf({ EXACT: word(), MATCH: word(), GLOB: word('pattern'), RE: word('pattern') }))),
    join: anyOf(['AND', 'OR']),
    limit: option('LIMIT', LIMIT),
    withValues: flag('WITHVALUES'),
    noCase: flag('NOCASE'),
  },
  summary: {
    en: 'Find the indexes whose text equals, contains or fits a pattern; - and + are the two ends.',
    zh: '查找内容相等、包含子串或符合模式的下标；- 和 + 表示数组两端。',
  },
  complexity: 'O(N)',
  where: N_SLOTS,
  example: ['ARINSERT log "boot ok" "disk full" "net ok"', 'ARGREP log - + MATCH ok WITHVALUES'],
});

export const AROP = spec({
  name: 'arop',
  since,
  flags: ['readonly'],
  parsedByHandler: true,
  args: {
    ...RANGE,
    operation: required(
      oneOf({ SUM: null, MIN: null, MAX: null, AND: null, OR: null, XOR: null, MATCH: word(), USED: null }),
    ),
  },
  summary: {
    en: 'Reduce a range to one figure on the server: a sum, an extreme, combined bits or a count.',
    zh: '在服务端把一段范围归约成一个数：求和、最值、位运算或计数。',
  },
  complexity: 'O(N)',
  where: N_SLOTS,
  example: ['ARSET temps 0 20.5 23 21', 'AROP temps 0 2 MAX'],
});
