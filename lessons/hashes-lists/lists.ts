import { gives, type Check, type Probe, type Widget } from '../kit/index.ts';

export type Lane = Extract<Widget, { kind: 'lanes' }>['lanes'][number];

/** A list from its left end to its right, under its key's name. */
export async function laneOf(probe: Probe, key: string): Promise<Lane> {
  return { label: key, items: (await probe.ask(`LRANGE ${key} 0 -1`)).list.map((label) => ({ label })) };
}

export function listHolds(key: string, items: readonly string[]): Check {
  return gives(`LRANGE ${key} 0 -1`, items, { en: `\`${key}\` from left to right`, zh: `\`${key}\` 从左到右是` });
}
