import type { TypeName } from '@keyscope/engine/types/value';
import { counted, formatCount } from '../i18n/format.ts';
import { defineMessages } from '../i18n/index.ts';

const UNITS: Record<TypeName, readonly [one: string, many: string, zh: string]> = {
  string: ['byte', 'bytes', '字节'],
  hash: ['field', 'fields', '个字段'],
  list: ['item', 'items', '个元素'],
  set: ['member', 'members', '个成员'],
  zset: ['member', 'members', '个成员'],
  stream: ['entry', 'entries', '条消息'],
  array: ['item', 'items', '个元素'],
  vectorset: ['vector', 'vectors', '个向量'],
};

export const messages = defineMessages({
  en: {
    keys: 'Keys',
    count: (count: number) => counted(count, 'key'),
    matched: (count: number, total: number) => `${formatCount(count)} of ${counted(total, 'key')}`,
    length: (type: TypeName, length: number) => `${formatCount(length)} ${UNITS[type][length === 1 ? 0 : 1]}`,
    database: 'Database',
    filter: 'Filter keys',
    filterHint: 'Filter, or user:*',
    arrange: 'Sort and arrange',
    sort: { name: 'Sort by name', memory: 'Sort by memory' },
    tree: 'Group by “:”',
    more: (hidden: number) => `${formatCount(hidden)} more`,
    empty: 'No keys yet. Each one that you make appears here, with its encoding and size.',
    noMatch: 'No key matches.',
    expired: 'expired',
    expiredHint: 'Past its time, and holding memory until Redis comes across it',
    emptyName: '(empty)',
    inside: 'Inside the server',
    look: { keyspace: 'Key table', expiry: 'Expiry', eviction: 'Eviction' },
    memory: 'Memory',
    memoryHint:
      'used_memory, modelled on Redis’s layouts and allocator: the data and its tables. As in Redis, one key’s MEMORY USAGE can be more than this.',
  },
  zh: {
    keys: '键',
    count: (count) => `${formatCount(count)} 个键`,
    matched: (count, total) => `${formatCount(count)} / ${formatCount(total)} 个键`,
    length: (type, length) => `${formatCount(length)} ${UNITS[type][2]}`,
    database: '数据库',
    filter: '筛选键',
    filterHint: '筛选，如 user:*',
    arrange: '排序与分组',
    sort: { name: '按名称排序', memory: '按内存排序' },
    tree: '按“:”分组',
    more: (hidden) => `还有 ${formatCount(hidden)} 项`,
    empty: '还没有键。你创建的每个键都会出现在这里，并标明编码和大小。',
    noMatch: '没有匹配的键。',
    expired: '已过期',
    expiredHint: '已经过期，但在被 Redis 发现之前仍占用内存',
    emptyName: '（空）',
    inside: '服务器内部',
    look: { keyspace: '键空间', expiry: '过期', eviction: '淘汰' },
    memory: '内存',
    memoryHint:
      '即 used_memory，按 Redis 的内存布局和分配器估算：数据及其哈希表。和真实的 Redis 一样，单个键的 MEMORY USAGE 可能比它还大。',
  },
});
