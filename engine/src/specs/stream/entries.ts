import {
  anyOf,
  block,
  custom,
  flag,
  integer,
  key,
  labelled,
  many,
  oneOf,
  option,
  required,
  word,
} from '../grammar/args.ts';
import { VARIES } from '../grammar/flag-sets.ts';
import { ID, IDS, IDS_GIVEN, POLICY, readId, SAMPLE, spec } from './shared.ts';

const EXACTNESS = anyOf(['=', '~']);
const LIMIT = option('LIMIT', labelled('count', integer()));
const TRIM = oneOf({
  MAXLEN: block({ exactness: EXACTNESS, threshold: integer(), limit: LIMIT }),
  MINID: block({ exactness: EXACTNESS, threshold: ID, limit: LIMIT }),
});

export const XADD = spec({
  name: 'xadd',
  since: '5.0.0',
  flags: ['write', 'denyoom', 'fast'],
  tips: [VARIES],
  args: {
    key: key('RW update'),
    noMkStream: flag('NOMKSTREAM'),
    policy: POLICY,
    idempotency: oneOf({ IDMPAUTO: labelled('pid', word()), IDMP: block({ pid: word(), iid: word() }) }),
    trim: TRIM,
    id: labelled('<* | id>', ID),
    pairs: many(block({ field: word('field'), value: word() })),
  },
  parsedByHandler: true,
  summary: {
    en: 'Append an entry to a stream; * lets the clock choose its id.',
    zh: '向 Stream 追加一条消息；* 表示按当前时间生成 ID。',
  },
  complexity: 'O(1)',
  example: ['XADD orders * item tea', 'XADD orders MAXLEN 100 * item cake', 'XRANGE orders - +'],
});

export const XTRIM = spec({
  name: 'xtrim',
  since: '5.0.0',
  flags: ['write'],
  tips: [VARIES],
  args: { key: key('RW delete'), trim: required(TRIM), policy: POLICY },
  parsedByHandler: true,
  summary: { en: 'Drop the oldest entries; with ~, only whole nodes.', zh: '裁掉最旧的消息；带 ~ 时只删除整个节点。' },
  complexity: 'O(N)',
  where: { en: 'N entries dropped', zh: 'N 为删除的消息数' },
  example: [...SAMPLE, 'XTRIM orders MAXLEN 1'],
});

export const XDEL = spec({
  name: 'xdel',
  since: '5.0.0',
  flags: ['write', 'fast'],
  args: { key: key('RW delete'), ids: many(ID) },
  summary: {
    en: 'Mark entries as deleted; a node is freed with its last one.',
    zh: '把消息标记为已删除；节点内全部删除后才释放内存。',
  },
  complexity: 'O(N)',
  where: IDS_GIVEN,
  example: [...SAMPLE, 'XDEL orders 1-0'],
});

export const XDELEX = spec({
  name: 'xdelex',
  since: '8.2.0',
  flags: ['write', 'fast'],
  args: { key: key('RW delete'), policy: POLICY, ids: IDS },
  parsedByHandler: true,
  summary: {
    en: 'XDEL with a say in what happens to entries that groups still need.',
    zh: '删除消息，并可指定如何对待消费者组尚未处理完的消息。',
  },
  complexity: 'O(N)',
  where: IDS_GIVEN,
  example: [...SAMPLE, 'XDELEX orders DELREF IDS 2 1-0 9-0'],
});

export const XSETID = spec({
  name: 'xsetid',
  since: '5.0.0',
  flags: ['write', 'denyoom', 'fast'],
  args: {
    key: key('RW update'),
    lastId: ID,
    entriesAdded: option('ENTRIESADDED', integer()),
    maxDeletedId: option('MAXDELETEDID', ID),
  },
  parsedByHandler: true,
  summary: {
    en: "Overwrite a stream's last id and counters, as replication does.",
    zh: '改写 Stream 的最后 ID 和计数器，主要供复制使用。',
  },
  complexity: 'O(1)',
  example: [...SAMPLE, 'XSETID orders 50-0', 'XADD orders 50-* item pie'],
});

export const XCFGSET = spec({
  name: 'xcfgset',
  since: '8.6.0',
  flags: ['write', 'fast'],
  args: {
    key: key('RW update'),
    seconds: option('IDMP-DURATION', integer()),
    count: option('IDMP-MAXSIZE', integer()),
  },
  parsedByHandler: true,
  summary: {
    en: 'Choose how long, and how many, idempotent ids a stream remembers.',
    zh: '设置 Stream 保留幂等 ID 的时长和数量。',
  },
  complexity: 'O(1)',
  example: [...SAMPLE, 'XCFGSET orders IDMP-DURATION 600 IDMP-MAXSIZE 1000'],
});

export const XIDMPRECORD = spec({
  name: 'xidmprecord',
  since: '8.6.2',
  flags: ['write', 'denyoom', 'fast'],
  args: { key: key('RW update'), pid: word(), iid: word(), streamId: custom('stream-id', readId) },
  summary: {
    en: 'Tie an idempotent id to an existing entry, as an AOF reload does.',
    zh: '把幂等 ID 关联到已有消息，供加载 AOF 时使用。',
  },
  complexity: 'O(1)',
  example: [...SAMPLE, 'XIDMPRECORD orders till-1 receipt-7 2-0'],
});
