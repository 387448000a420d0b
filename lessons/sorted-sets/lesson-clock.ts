import { LESSON_ORIGIN } from '../kit/backend.ts';
import type { Probe, Stage } from '../kit/index.ts';

export const SECOND = 1000;
export const MINUTE: number = 60 * SECOND;

/** Whole units since 09:00. These lessons score by this in place of Unix time, to keep the numbers readable. */
export function elapsed(probe: Probe, unit: number): number {
  return Math.floor((probe.now - LESSON_ORIGIN.now) / unit);
}

export async function skipTo(stage: Stage, time: number, unit: number): Promise<void> {
  const ahead = time - elapsed(stage.probe, unit);
  if (ahead > 0) await stage.skip(ahead * unit);
}
