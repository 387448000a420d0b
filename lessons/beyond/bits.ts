import { onKey, type Check, type Probe } from '../kit/index.ts';

/** `count` bits of a bitmap, starting at offset `from`. A missing key reads as zeros. */
export async function readBits(probe: Probe, key: string, from: number, count: number): Promise<boolean[]> {
  const fields = Array.from({ length: count }, (_, i) => `GET u1 ${from + i}`);
  const { list } = await probe.ask(`BITFIELD_RO ${key} ${fields.join(' ')}`);
  return fields.map((_, i) => list[i] === '1');
}

/** The bitmap has ones at these offsets and nowhere else. */
export function hasOnes(key: string, offsets: readonly number[]): Check {
  return onKey(key, async (_, probe) => {
    const [total, ...bits] = await probe.askAll(
      [`BITCOUNT ${key}`, ...offsets.map((offset) => `GETBIT ${key} ${offset}`)].join('\n'),
    );
    const missing = offsets.find((_offset, i) => bits[i].number !== 1);
    if (missing !== undefined)
      return { en: `bit ${missing} of \`${key}\` is not set`, zh: `\`${key}\` 的第 ${missing} 位不是 1` };
    const extra = total.number - offsets.length;
    return extra === 0
      ? undefined
      : { en: `\`${key}\` has ${extra} set too many`, zh: `\`${key}\` 里多了 ${extra} 个 1` };
  });
}

export function setBits(key: string, offsets: readonly number[]): string {
  return offsets.map((offset) => `SETBIT ${key} ${offset} 1`).join('\n');
}
