/** Joins a recording's steps to the engine's present state: the steps while they play, the present once it differs. */
import type { FrameWindow } from '@keyscope/engine/inspect/frame';
import type { ExpiryWindow } from '@keyscope/engine/server/expiry/trace';
import { useEffect, useMemo, useState } from 'react';
import type { View, ViewName } from '../views/kit/view.ts';
import { useTrailingState } from '../workspace/context.ts';
import type { Focus, Run } from '../workspace/state.ts';
import { alone, castAt, type Actor } from './cast.ts';
import { figuresAt, type Figures } from './figures.ts';
import { fingerprint } from './fingerprint.ts';
import { focusOf, type Showing } from './showing.ts';
import type { Step } from './storyboard.ts';
import { useLive, type Live, type Pan } from './use-live.ts';
import { usePlayback, type Playback } from './use-playback.ts';
import { useViews } from './use-views.ts';

export interface Picture {
  /** Empty for a missing key. */
  readonly cast: readonly Actor[];
  readonly focus?: Focus;
  /** The step on screen, unless the present is. */
  readonly step?: Step;
}

export interface PictureState {
  /** Absent until there is something to show. */
  readonly picture?: Picture;
  readonly views: ReadonlyMap<ViewName, View | undefined>;
  /** Of the key as it is on screen. */
  readonly detail?: Figures;
  readonly playback: Playback;
  readonly pan?: Pan;
  readonly setPan: (pan: Pan, of?: Focus) => void;
}

const LINGER_MS = 2500;

/** Whether the user has opened the time line, and its last step has been on screen long enough for it to move on. */
function useTimeLineRuns(last: Step | undefined): boolean {
  const pinned = useTrailingState(({ focus }) => focus?.kind === 'expiry');
  const [seen, setSeen] = useState<Step>();
  useEffect(() => {
    const timer = setTimeout(() => setSeen(last), LINGER_MS);
    return () => clearTimeout(timer);
  }, [last]);
  return pinned && seen === last;
}

/** A command that finds a key dead may go on to write it, or another with a TTL, after the time line's last step. */
function hasNewLifetime(then: ExpiryWindow, now: FrameWindow | undefined): boolean {
  const known = new Set(then.keys.map(fingerprint));
  const grew = now?.view === 'expiry' && now.volatileCount >= then.volatileCount;
  return grew && now.keys.some((key) => !known.has(fingerprint(key)));
}

/** Whether the last step no longer shows the present. An eviction's stays, as the account of what happened. */
function isOutdated({ frame, gone }: Step, run: Run | undefined, live: Live, timeLineRuns: boolean): boolean {
  const { subject, window } = frame;
  if (window.view === 'eviction') return false;
  if (window.view === 'expiry') return timeLineRuns && (live.changed || hasNewLifetime(window, live.frame?.window));
  if (gone) return live.detail !== undefined;
  // The round of a repeat that is played need not be its last.
  if (live.changed || run?.overtaken || (run?.rounds ?? 1) > 1) return true;
  return !!subject && (['bytes', 'length', 'encoding'] as const).some((fact) => live.detail?.[fact] !== subject[fact]);
}

export function usePicture(showing: Showing): PictureState {
  const { turn, steps } = showing;
  const [liveView, setLiveView] = useState<ViewName>();
  const names = steps.map(({ frame }) => frame.window.view);
  const views = useViews(liveView ? [...names, liveView] : names);
  const ready = names.every((name) => views.has(name));
  const playback = usePlayback(showing, ready);
  const [panned, setPanned] = useState<{ turn: number; pan: Pan; focus?: Focus }>();

  const step = steps.at(playback.index);
  const atEnd = playback.index >= steps.length - 1;
  const wander = panned?.turn === turn && atEnd ? panned : undefined;
  const focus = wander?.focus ?? (step ? focusOf(step.frame, showing.focus) : showing.focus);
  const live = useLive(turn, focus, wander?.pan);
  const timeLineRuns = useTimeLineRuns(atEnd ? step : undefined);
  const present =
    live && (!step || wander || (atEnd && isOutdated(step, showing.run, live, timeLineRuns))) ? live : undefined;
  if (present?.frame && present.frame.window.view !== liveView) setLiveView(present.frame.window.view);

  const cast = useMemo(() => {
    if (present) return present.frame ? [alone(present.frame)] : [];
    return steps.length > 0 ? castAt(steps, playback.index) : undefined;
  }, [present, steps, playback.index]);

  // What was on screen stays until what replaces it can be drawn.
  const [picture, setPicture] = useState<Picture>();
  const drawable = cast?.every(({ moment }) => !moment || views.has(moment.window.view));
  if (cast && drawable && cast !== picture?.cast) setPicture({ cast, focus, step: present ? undefined : step });

  return {
    picture,
    views,
    // At the end the present is asked, as a setting may since have moved a gauge's limit.
    detail: atEnd && live ? live.detail : figuresAt(steps, playback.index),
    playback,
    pan: wander?.pan,
    setPan(pan, of = focus) {
      playback.seek(steps.length);
      setPanned({ turn, pan, focus: of });
    },
  };
}
