import { DEFAULT_ENCODING_SETTINGS } from '@keyscope/engine/base/env';
import type { Input } from '@keyscope/engine/history/input';
import type { Session } from '../worker/session.ts';

const MOST_DEMONSTRATION_KEYS = 100;

/** Whether every key has this prefix, and no setting has been changed that would spoil a demonstration. */
export function isScratch({ engine: { server } }: Session, prefix: string): boolean {
  const { config, databases, limits } = server;
  const settings = Object.entries(DEFAULT_ENCODING_SETTINGS) as [keyof typeof config, number][];
  if (limits.keyCount > MOST_DEMONSTRATION_KEYS || config.maxmemory > 0) return false;
  let scratch = settings.every(([name, value]) => config[name] === value);
  for (const db of databases) db.keys.forEach(({ key }) => (scratch &&= key.startsWith(prefix)));
  return scratch;
}

const TALL = 3;

/** Which of these runs of inputs would end by building a tall tower; the first if none would. */
export async function firstWithTallTower(session: Session, trials: readonly (readonly Input[])[]): Promise<number> {
  for (const [index, inputs] of trials.entries()) {
    const frames = (await session.tryOut(inputs, {})).at(-1)?.recording?.frames;
    if (frames?.some(({ event }) => event.kind === 'skiplist.insert' && event.height >= TALL)) return index;
  }
  return 0;
}
