/** Which pictures are on screen at a step: one, or the sources and result of a command over several keys. */
import type { Frame } from '@keyscope/engine';
import type { FrameWindow } from '@keyscope/engine/inspect/frame';
import type { KeySummary } from '@keyscope/engine/inspect/key-summary';
import type { Moment } from '../views/kit/view.ts';
import { trackOf, type Step } from './storyboard.ts';

export interface Actor {
  readonly track: string;
  readonly subject?: KeySummary;
  /** Absent for a key that does not exist yet. */
  readonly moment?: Moment<FrameWindow>;
  readonly gone?: boolean;
  /** The step is about this one. */
  readonly active: boolean;
}

const MOST_ACTORS = 3;

export function alone(frame: Frame): Actor {
  return { track: trackOf(frame), subject: frame.subject, moment: { ...frame, history: [] }, active: true };
}

/** The keys that the steps are about, in closing order, so that a result is last. */
export function keyTracks(steps: readonly Step[]): string[] {
  const tracks = steps.filter(({ frame }) => frame.subject).map(({ frame }) => trackOf(frame));
  return [...new Set(tracks.reverse())].reverse();
}

/** With more keys than fit, the active one and the result are kept. */
function tracksAt(steps: readonly Step[], index: number): string[] {
  const { frame } = steps[index];
  if (!frame.subject) return [trackOf(frame)];
  const all = keyTracks(steps);
  const kept = [...new Set([trackOf(frame), all.at(-1), ...all])].slice(0, MOST_ACTORS);
  return all.filter((track) => kept.includes(track));
}

export function castAt(steps: readonly Step[], index: number): Actor[] {
  const active = trackOf(steps[index].frame);
  return tracksAt(steps, index).map((track) => {
    const isOwn = ({ frame }: Step): boolean => trackOf(frame) === track;
    const past = steps.slice(0, index + 1).filter(isOwn);
    const { frame, gone } = past.at(-1) ?? steps.find(isOwn)!;
    const history = past.slice(0, gone ? -2 : -1).map((step) => step.frame);
    const exists = past.length > 0 || frame.event.kind === 'key.before';
    return {
      track,
      subject: frame.subject,
      moment: exists ? { ...frame, history } : undefined,
      gone,
      active: track === active,
    };
  });
}
