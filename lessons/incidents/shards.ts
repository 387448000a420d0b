import type { Text } from '@keyscope/engine/base/text';
import type { Widget } from '../kit/index.ts';

const SLOTS = 16_384;
const SHARDS = 3;

/** Redis Cluster's slot for an ASCII key with no hash tag: CRC-16/XMODEM. */
function slotOf(key: string): number {
  let crc = 0;
  for (let i = 0; i < key.length; i++) {
    crc ^= key.charCodeAt(i) << 8;
    for (let bit = 0; bit < 8; bit++) crc = ((crc << 1) ^ (crc & 0x8000 ? 0x1021 : 0)) & 0xffff;
  }
  return crc % SLOTS;
}

/** An amount for each key, summed by the shard of an evenly split cluster that would own it. */
export function byShard(title: Text, amounts: readonly (readonly [key: string, amount: number])[]): Widget {
  const sums = Array.from({ length: SHARDS }, () => 0);
  for (const [key, amount] of amounts) sums[Math.floor((slotOf(key) * SHARDS) / SLOTS)] += amount;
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
