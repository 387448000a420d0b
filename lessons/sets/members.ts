import { hasRun, gives, type Check, type Item, type Probe } from '../kit/index.ts';

/** The set has exactly these members, given with spaces between them. */
export function holds(key: string, members: string): Check {
  return gives(`SMEMBERS ${key}`, new Set(members.split(' ')), { en: `\`${key}\` holds`, zh: `\`${key}\` 里是` });
}

/** What a set command gives, in a steady order. */
export async function chips(probe: Probe, command: string, tone?: Item['tone']): Promise<Item[]> {
  return (await probe.ask(command)).list.toSorted().map((label) => ({ label, tone }));
}

export const workedOutByRedis: Check = hasRun(
  ['sinter', 'sinterstore', 'sunion', 'sunionstore', 'sdiff', 'sdiffstore'],
  {
    en: 'it was typed in, and Redis has not worked it out from the sets',
    zh: '结果是手敲的，不是 Redis 用集合运算得出的',
  },
);
