import { timeSpan } from '../kit/format.ts';
import type { Pane } from '../kit/view.ts';

/** A field's expiry in a few characters; 0 stands for none. */
export function timeLeft(expiresAt: number, now: number, say: Pane['say']): string {
  if (expiresAt === 0) return '∞';
  const { en, zh } = timeSpan(expiresAt - now);
  return expiresAt < now ? say('dead', '已过期') : say(en, zh);
}
