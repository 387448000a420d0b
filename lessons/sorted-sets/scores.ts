import { gives, type Check, type Probe } from '../kit/index.ts';

export function hasScore(key: string, member: string, score: number): Check {
  return gives(`ZSCORE ${key} ${member}`, score, { en: `the score of \`${member}\``, zh: `\`${member}\` 的分数` });
}

/** The sorted set has exactly these members, lowest score first, given with spaces between them. */
export function runsInOrder(key: string, members: string): Check {
  return gives(`ZRANGE ${key} 0 -1`, members.split(' '), {
    en: `from the lowest score, \`${key}\` holds`,
    zh: `按分数从低到高，\`${key}\` 里是`,
  });
}

/** `range` is what follows ZRANGE. */
export async function scored(probe: Probe, range: string): Promise<{ label: string; amount: number }[]> {
  return (await probe.ask(`ZRANGE ${range} WITHSCORES`)).pairs.map(([label, score]) => ({
    label,
    amount: Number(score.replace('inf', 'Infinity')),
  }));
}
