import { NO_CLUSTER } from '../cluster/standalone.ts';
import { block, counted, flag, integer, many, option, optional, required, word } from '../grammar/args.ts';
import { ADMIN } from '../grammar/flag-sets.ts';
import { family } from '../grammar/spec.ts';

const spec = family('server');

const NO_SECOND_SERVER = { en: 'there is no second server to replicate with.', zh: '这里没有第二台服务器可供复制。' };

export const REPLICAOF = spec({
  name: 'replicaof',
  since: '5.0.0',
  flags: ['admin', 'noscript', 'stale', 'no_async_loading'],
  args: { host: word(), port: word() },
  unavailable: NO_SECOND_SERVER,
  summary: {
    en: 'Start copying the server at this address; NO ONE stops that, and keeps the data.',
    zh: '开始复制指定地址的服务器；NO ONE 表示停止复制并保留数据。',
  },
  complexity: 'O(1)',
  example: [],
});

export const SLAVEOF = spec({
  name: 'slaveof',
  since: '1.0.0',
  flags: ['admin', 'noscript', 'stale', 'no_async_loading'],
  args: { host: word(), port: word() },
  unavailable: NO_SECOND_SERVER,
  deprecated: { since: '5.0.0', use: 'REPLICAOF' },
  summary: { en: 'The old name of REPLICAOF.', zh: 'REPLICAOF 的旧名称。' },
  complexity: 'O(1)',
  example: [],
});

export const FAILOVER = spec({
  name: 'failover',
  since: '6.2.0',
  flags: ['admin', 'noscript', 'stale'],
  args: {
    target: option('TO', block({ host: word(), port: integer(), force: flag('FORCE') })),
    abort: flag('ABORT'),
    milliseconds: option('TIMEOUT', integer()),
  },
  unavailable: NO_SECOND_SERVER,
  summary: { en: 'Hand the role of master to a replica.', zh: '把主节点的角色交给一个从节点。' },
  complexity: 'O(1)',
  example: [],
});

export const SYNC = spec({
  name: 'sync',
  since: '1.0.0',
  flags: ['admin', 'noscript', 'no_async_loading', 'no_multi'],
  args: {},
  unavailable: NO_SECOND_SERVER,
  summary: { en: "A replica's request for a full copy.", zh: '从节点请求全量同步。' },
  complexity: 'O(1)',
  example: [],
});

export const PSYNC = spec({
  name: 'psync',
  since: '2.8.0',
  flags: ['admin', 'noscript', 'no_async_loading', 'no_multi'],
  args: { replicationId: word(), offset: integer() },
  unavailable: NO_SECOND_SERVER,
  arity: -3,
  summary: { en: "A replica's request to carry on from where it was.", zh: '从节点请求从断点处继续同步。' },
  complexity: 'O(1)',
  example: [],
});

export const REPLCONF = spec({
  name: 'replconf',
  since: '3.0.0',
  flags: [...ADMIN, 'allow_busy'],
  args: { args: optional(many(word())) },
  unavailable: NO_SECOND_SERVER,
  summary: { en: 'What a replica tells its master about itself.', zh: '从节点向主节点报告自身信息。' },
  complexity: 'O(1)',
  example: [],
});

export const TRIMSLOTS = spec({
  name: 'trimslots',
  since: '8.4.0',
  flags: ['write'],
  acl: ['keyspace', 'dangerous'],
  args: { ranges: required(option('RANGES', counted(integer(), block({ startSlot: integer(), endSlot: integer() })))) },
  unavailable: NO_CLUSTER,
  summary: { en: 'Delete the keys of slots that a cluster node has given up.', zh: '删除集群节点已迁出的槽中的键。' },
  complexity: 'O(N)',
  where: { en: 'N keys', zh: 'N 为键数' },
  example: [],
});
