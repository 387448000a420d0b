/** Chooses which frames of a recording to play, and for how long. */
import type { Frame, Recording } from '@keyscope/engine/inspect/frame';
import { isHighlight } from '../views/registry.ts';
import { fingerprint } from './fingerprint.ts';

export interface Step {
  readonly frame: Frame;
  /** How long playback stays here. At 0 it passes over the step, which can still be reached by hand. */
  readonly ms: number;
  /** What playback hurries to and lingers on. */
  readonly highlight?: boolean;
  /** The key is no more: the frame is the last that there was of it. */
  readonly gone?: boolean;
}

const STEP_MS = 1100;
const OPENING_MS = 450;
const HIGHLIGHT_MS = 2400;
const BRIEFEST_MS = 160;
/** The most time for the steps that lead to a highlight, and for those that lead to the end. */
const APPROACH_MS = 3200;
const ENDING_MS = 8000;

/** Frames with the same name are of the same thing: one key, or one of the server's own pictures. */
export function trackOf({ subject, window }: Frame): string {
  return subject ? `${subject.db}:${subject.key}` : window.view;
}

function isUnchanged(after: Frame, frames: readonly Frame[]): boolean {
  const before = frames.find((frame) => frame.event.kind === 'key.before' && trackOf(frame) === trackOf(after));
  return fingerprint([before?.subject, before?.window]) === fingerprint([after.subject, after.window]);
}

/** A pinned track outranks all else, and eviction outranks the command that set it off. */
function framesToPlay({ frames, counts }: Recording, pinned: string | undefined): readonly Frame[] {
  const only = (track: string): Frame[] => frames.filter((frame) => trackOf(frame) === track);
  if (pinned !== undefined) return only(pinned);
  if (counts['eviction.evict'] || frames.every((frame) => !frame.subject && counts['eviction.refuse']))
    return only('eviction');
  if (only('expiry').length > 0 && frames.at(-1)!.event.kind !== 'key.after') return only('expiry');
  // Being over the limit is no news when the command ran all the same.
  const own = frames.filter((frame) => trackOf(frame) !== 'eviction');
  const closing = own.filter(({ event }) => event.kind === 'key.after');
  const unchanged = closing.filter((after) => isUnchanged(after, own));
  if (own.length === 2 && unchanged.length === 1) return unchanged;
  // BITOP's sum has its sources in it, and needs their room.
  // A source may look changed only because it is now drawn as bits.
  const isSource = (after: Frame): boolean => only(trackOf(after)).at(-2)?.event.kind === 'bit.source';
  const sum = own.find(({ event }) => event.kind === 'bit.combine');
  if (sum && closing.every((after) => unchanged.includes(after) || isSource(after) || trackOf(after) === trackOf(sum)))
    return only(trackOf(sum));
  // A result closes after its sources, though the command may have looked it up first.
  return [...own.filter((frame) => !closing.includes(frame)), ...new Set([...unchanged, ...closing])];
}

/** Squeezes a run of steps into `budget`, passing over some where they would flash by. */
function squeeze(run: readonly Step[], budget: number): Step[] {
  const total = run.reduce((sum, step) => sum + step.ms, 0);
  const scale = Math.min(1, budget / total);
  let owed = 0;
  return run.map(({ frame, ms }) => {
    owed += ms * scale;
    const given = owed >= BRIEFEST_MS ? owed : 0;
    owed -= given;
    return { frame, ms: given };
  });
}

/** Adds a step for each key that the command removed, ahead of the closing pictures of those that remain. */
function withFarewells(steps: readonly Step[]): Step[] {
  const lasts = new Map(steps.filter(({ frame }) => frame.subject).map(({ frame }) => [trackOf(frame), frame]));
  const farewells = [...lasts.values()]
    .filter(({ event }) => event.kind !== 'key.after')
    .map((frame) => ({ frame: { ...frame, skipped: 0 }, ms: OPENING_MS, gone: true }));
  const closing = steps.findIndex(({ frame }) => frame.event.kind === 'key.after');
  return steps.toSpliced(closing === -1 ? steps.length : closing, 0, ...farewells);
}

/** Each repeat of a kind of event is quicker than the last, and only the first of a highlight is lingered on. */
export function storyboard(recording: Recording, pinned?: string): Step[] {
  const steps: Step[] = [];
  const seen = new Map<string, number>();
  let run: Step[] = [];
  for (const frame of framesToPlay(recording, pinned)) {
    const { kind } = frame.event;
    const repeats = seen.get(kind) ?? 0;
    seen.set(kind, repeats + 1);
    if (repeats === 0 && isHighlight(frame.event)) {
      steps.push(...squeeze(run, APPROACH_MS), { frame, ms: HIGHLIGHT_MS, highlight: true });
      run = [];
    } else run.push({ frame, ms: kind.startsWith('key.') ? OPENING_MS : STEP_MS / (1 + repeats * 0.4) });
  }
  return withFarewells([...steps, ...squeeze(run, ENDING_MS)]);
}

/** The next step that playback stops at. */
export function nextStop(steps: readonly Step[], index: number): number {
  const next = steps.findIndex((step, at) => at > index && step.ms > 0);
  return next === -1 ? steps.length - 1 : next;
}
