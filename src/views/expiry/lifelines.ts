import type { ExpiringKey, ExpiryWindow } from '@keyscope/engine/server/expiry/trace';
import { keyId } from '../eviction/residents.ts';
import type { Moment } from '../kit/view.ts';

export interface Lifeline extends ExpiringKey {
  readonly sampled?: boolean;
  readonly deleted?: boolean;
}

/**
 * The keys to draw, soonest first. Deleted ones keep their rows until the command is over. Where the window cannot
 * hold every key, a round of sampling shows its own keys alone.
 */
export function lifelinesOf(moment: Moment<ExpiryWindow>): Lifeline[] {
  const { window, history } = moment;
  const frames = [...history, moment];
  const round = frames.findLastIndex(({ event }) => event.kind === 'expiry.sample');
  const roundAlone =
    round !== -1 &&
    window.keys.length < window.volatileCount &&
    frames.slice(round + 1).every((frame) => frame.skipped === 0);
  const lines = new Map<string, Lifeline>(roundAlone ? [] : window.keys.map((key) => [keyId(key), key]));
  frames.forEach(({ event, window: then }, index) => {
    if (then.view !== 'expiry' || (roundAlone && index < round)) return;
    if (event.kind === 'expiry.sample' && index === round) {
      for (const key of event.sampled)
        if (roundAlone || lines.has(keyId(key))) lines.set(keyId(key), { ...key, sampled: true });
    } else if (event.kind === 'expiry.expire') {
      const { db, key, lateMs, freed } = event;
      lines.set(keyId(event), { db, key, expiresAt: then.now - lateMs, bytes: freed, deleted: true });
    }
  });
  return [...lines.values()].sort((a, b) => a.expiresAt - b.expiresAt || keyId(a).localeCompare(keyId(b)));
}
