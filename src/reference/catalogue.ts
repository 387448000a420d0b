import type { Text } from '@keyscope/engine/base/text';
import type { Group, Spec } from '@keyscope/engine/specs/grammar/spec';
import { titleOf } from '@keyscope/engine/specs/grammar/syntax';
import { SPECS } from '@keyscope/engine/specs/index';

export const GROUP_NAMES: Record<Group, Text> = {
  string: { en: 'Strings', zh: '字符串' },
  hash: { en: 'Hashes', zh: '哈希' },
  list: { en: 'Lists', zh: '列表' },
  set: { en: 'Sets', zh: '集合' },
  'sorted-set': { en: 'Sorted sets', zh: '有序集合' },
  generic: { en: 'Keys', zh: '键' },
  bitmap: { en: 'Bitmaps', zh: '位图' },
  hyperloglog: { en: 'HyperLogLog', zh: 'HyperLogLog' },
  geo: { en: 'Geo', zh: '地理位置' },
  stream: { en: 'Streams', zh: '消息流' },
  array: { en: 'Arrays', zh: '数组' },
  vectorset: { en: 'Vector sets', zh: '向量集合' },
  transactions: { en: 'Transactions', zh: '事务' },
  pubsub: { en: 'Pub/Sub', zh: '发布订阅' },
  scripting: { en: 'Scripts and functions', zh: '脚本与函数' },
  connection: { en: 'Connections', zh: '连接' },
  server: { en: 'Server', zh: '服务器' },
  cluster: { en: 'Cluster', zh: '集群' },
};

const SORTED = SPECS.toSorted((a, b) => (titleOf(a) < titleOf(b) ? -1 : 1));

export function specsIn(group: Group): Spec[] {
  return SORTED.filter((spec) => spec.group === group);
}

export const GROUPS: readonly Group[] = (Object.keys(GROUP_NAMES) as Group[]).filter(
  (group) => specsIn(group).length > 0,
);

function slugOf(name: string): string {
  return name.toLowerCase().replace(/[| ]+/g, '-');
}

export function linkTo(spec: Spec): string {
  return `#/commands/${slugOf(spec.name)}`;
}

/** Takes `object-encoding`, `OBJECT ENCODING` and `object|encoding` alike. */
export function specAtSlug(name: string): Spec | undefined {
  return SPECS.find((spec) => slugOf(spec.name) === slugOf(name));
}

/** Commands that have every word of the query, in either language; those that have it in their name come first. */
export function searchSpecs(query: string): Spec[] {
  const wanted = query.trim().toUpperCase();
  const words = wanted.split(/\s+/);
  const rank = (spec: Spec): number => {
    const title = titleOf(spec);
    return [title === wanted, title.startsWith(wanted), title.includes(wanted), true].indexOf(true);
  };
  return SORTED.filter((spec) => {
    const texts = [spec.summary, GROUP_NAMES[spec.group]].flatMap(({ en, zh }) => [en, zh]);
    const all = [titleOf(spec), ...texts].join(' ').toUpperCase();
    return words.every((word) => all.includes(word));
  }).sort((a, b) => rank(a) - rank(b));
}
