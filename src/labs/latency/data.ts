import { range } from 'd3-array';
import { SLOW_COMMANDS, type Cluster, type Traffic } from './settings.ts';

export const USERS = 1000;
export const CLUSTER_KEYS = 30_000;
export const HOT_KEY = 'hot:deal';
export const TAG = '{shop}';

export function trafficData({ slow, size }: Traffic): string[] {
  const big = SLOW_COMMANDS[slow];
  return [`REPEAT ${USERS} SET user:{i} {text:100}`, ...(big ? [`REPEAT ${size} ${big.add}`] : [])];
}

/** The names of a key's parts or copies. */
export function partsOf(key: string, { split }: Cluster): string[] {
  return split === 1 ? [key] : range(split).map((part) => `${key}:${part}`);
}

/** The first keys carry the hash tag. */
export function taggedCount({ tagged }: Cluster): number {
  return (CLUSTER_KEYS * tagged) / 100;
}

export function clusterData(cluster: Cluster): string[] {
  const tagged = taggedCount(cluster);
  const fields = Math.ceil(cluster.big / cluster.split);
  return [
    ...(tagged > 0 ? [`REPEAT 0..${tagged - 1} SET ${TAG}:user:{i} {text:100}`] : []),
    `REPEAT ${tagged}..${CLUSTER_KEYS - 1} SET user:{i} {text:100}`,
    ...(cluster.hot > 0 ? partsOf(HOT_KEY, cluster).map((key) => `SET ${key} sold-out`) : []),
    ...(fields > 0 ? partsOf('big:hash', cluster).map((key) => `REPEAT ${fields} HSET ${key} field:{i} {i}`) : []),
  ];
}
