import { anyOf, block, choice, integer, many, oneOf, option, required, word } from '../grammar/args.ts';
import { ANY_TIME, VARIES } from '../grammar/flag-sets.ts';
import { CHANGES, refused, SLOTS } from './refused.ts';

export const CLUSTER_ADDSLOTS = refused({
  name: 'cluster|addslots',
  since: '3.0.0',
  flags: CHANGES,
  args: { slots: many(integer()) },
  summary: { en: 'Make this node the owner of some unclaimed slots.', zh: '让本节点接管尚未分配的槽。' },
  complexity: 'O(N)',
  where: SLOTS,
});

export const CLUSTER_ADDSLOTSRANGE = refused({
  name: 'cluster|addslotsrange',
  since: '7.0.0',
  flags: CHANGES,
  args: { ranges: many(block({ startSlot: integer(), endSlot: integer() })) },
  summary: {
    en: 'CLUSTER ADDSLOTS, with a first and last slot in place of each number.',
    zh: '按区间把哈希槽分配给本节点。',
  },
  complexity: 'O(N)',
  where: SLOTS,
});

export const CLUSTER_DELSLOTS = refused({
  name: 'cluster|delslots',
  since: '3.0.0',
  flags: CHANGES,
  args: { slots: many(integer()) },
  summary: { en: 'Make this node forget who owns some slots.', zh: '让本节点忘记某些槽的归属。' },
  complexity: 'O(N)',
  where: SLOTS,
});

export const CLUSTER_DELSLOTSRANGE = refused({
  name: 'cluster|delslotsrange',
  since: '7.0.0',
  flags: CHANGES,
  args: { ranges: many(block({ startSlot: integer(), endSlot: integer() })) },
  summary: { en: 'Make this node forget who owns ranges of slots.', zh: '按区间让本节点忘记槽的归属。' },
  complexity: 'O(N)',
  where: SLOTS,
});

export const CLUSTER_FLUSHSLOTS = refused({
  name: 'cluster|flushslots',
  since: '3.0.0',
  flags: CHANGES,
  args: {},
  summary: { en: "Give up all of this node's slots.", zh: '放弃本节点的全部槽。' },
});

export const CLUSTER_SETSLOT = refused({
  name: 'cluster|setslot',
  since: '3.0.0',
  flags: CHANGES,
  args: {
    slot: integer(),
    nodeId: required(oneOf({ IMPORTING: word(), MIGRATING: word(), NODE: word(), STABLE: null })),
  },
  summary: { en: 'Mark a step in moving a slot between nodes.', zh: '设置槽在节点间迁移时的状态。' },
});

export const CLUSTER_KEYSLOT = refused({
  name: 'cluster|keyslot',
  since: '3.0.0',
  flags: ANY_TIME,
  args: { key: word() },
  summary: { en: 'Work out which of the 16384 slots a key falls in.', zh: '计算一个键落在 16384 个槽中的哪一个。' },
  complexity: 'O(N)',
  where: { en: 'N bytes in the key', zh: 'N 为键的字节数' },
});

export const CLUSTER_COUNTKEYSINSLOT = refused({
  name: 'cluster|countkeysinslot',
  since: '3.0.0',
  flags: ['stale'],
  args: { slot: integer() },
  summary: { en: 'Count the keys that this node holds in a slot.', zh: '统计本节点上某个槽中的键数。' },
});

export const CLUSTER_GETKEYSINSLOT = refused({
  name: 'cluster|getkeysinslot',
  since: '3.0.0',
  flags: ['stale'],
  tips: [VARIES],
  args: { slot: integer(), count: integer() },
  summary: { en: 'List keys that this node holds in a slot.', zh: '列出本节点上某个槽中的键。' },
  complexity: 'O(N)',
  where: { en: 'N keys asked for', zh: 'N 为请求的键数' },
});

export const CLUSTER_SLOTS = refused({
  name: 'cluster|slots',
  since: '3.0.0',
  flags: ANY_TIME,
  tips: [VARIES],
  args: {},
  deprecated: { since: '7.0.0', use: 'CLUSTER SHARDS' },
  summary: { en: 'Map ranges of slots to nodes.', zh: '列出各槽区间所在的节点。' },
  complexity: 'O(N)',
  where: SLOTS,
});

export const CLUSTER_SLOT_STATS = refused({
  name: 'cluster|slot-stats',
  since: '8.2.0',
  flags: ANY_TIME,
  tips: [VARIES, 'request_policy:all_shards'],
  args: {
    selection: required(
      oneOf({
        SLOTSRANGE: block({ startSlot: integer(), endSlot: integer() }),
        ORDERBY: block({ metric: word(), limit: option('LIMIT', integer()), order: anyOf(['ASC', 'DESC']) }),
      }),
    ),
  },
  summary: { en: 'Report the keys and load of each slot.', zh: '查看各个槽的键数和负载。' },
  complexity: 'O(N)',
  where: SLOTS,
});

export const CLUSTER_MIGRATION = refused({
  name: 'cluster|migration',
  since: '8.4.0',
  flags: CHANGES,
  args: { action: choice(['IMPORT', 'CANCEL', 'STATUS']), args: many(word()) },
  summary: { en: 'Start, stop or follow an atomic move of slots.', zh: '发起、取消或查看槽的原子迁移。' },
  complexity: 'O(N)',
  where: SLOTS,
});

export const CLUSTER_SYNCSLOTS = refused({
  name: 'cluster|syncslots',
  since: '8.4.0',
  flags: CHANGES,
  tips: [VARIES],
  args: { args: many(word()) },
  summary: { en: 'What nodes say to each other while slots move.', zh: '槽迁移过程中节点之间的内部通信。' },
});

export const ASKING = refused({
  name: 'asking',
  since: '3.0.0',
  flags: ['fast'],
  acl: ['connection'],
  args: {},
  summary: { en: 'Let the next command use a slot that is still arriving.', zh: '允许下一条命令访问正在迁入的槽。' },
});
