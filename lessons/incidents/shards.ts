import type { Text } from '@keyscope/engine/base/text';
import type { Widget } from '../kit/index.ts';
import { runOf, slotOf } from '../kit/slots.ts';

const SHARDS = 3;

/** An amount for each key, summed by the shard of an evenly split cluster that would own it. */
export function byShard(title: Text, amounts: readonly (readonly [key: string, amount: number])[]): Widget {
  const sums = Array.from({ length: SHARDS }, () => 0);
  for (const [key, amount] of amounts) sums[runOf(slotOf(key), SHARDS)] += amount;
  const total = sums.reduce((sum, amount) => sum + amount);
  return {
    kind: 'bars',
    title,
    rows: sums.map((amount, i) => ({
      label: { en: `Shard ${i + 1}`, zh: `分片 ${i + 1}` },
      amount,
      tone: amount > total * 0.7 ? 'bad' : 'plain',
    })),
  };
}
