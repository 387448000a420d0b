import { useEffect, useState } from 'react';
import { clamp } from '../design/clamp.ts';
import { useMediaQuery } from '../design/media.ts';
import type { Showing } from './showing.ts';
import { nextStop } from './storyboard.ts';

export interface Playback {
  readonly index: number;
  readonly playing: boolean;
  readonly speed: number;
  /** How long marks take to reach their places. */
  readonly glideMs: number;
  readonly seek: (index: number) => void;
  readonly toggle: () => void;
  readonly setSpeed: (speed: number) => void;
}

const GLIDE_MS = 480;
const SCRUB_MS = 120;

/** A cursor over the steps. It waits until `ready`, and with reduced motion it starts at the end, as a still. */
export function usePlayback({ turn, steps }: Showing, ready: boolean): Playback {
  const still = useMediaQuery('(prefers-reduced-motion: reduce)');
  const last = Math.max(0, steps.length - 1);
  const start = { turn, index: still ? last : 0, running: !still, glideMs: GLIDE_MS };
  const [held, setCursor] = useState(start);
  const [speed, setSpeed] = useState(1);
  const cursor = held.turn === turn ? held : start;
  const { index } = cursor;
  const playing = cursor.running && index < last;

  useEffect(() => {
    if (!playing || !ready) return undefined;
    const next = nextStop(steps, index);
    const glideMs = Math.min(GLIDE_MS, steps[next].ms * 0.9 || GLIDE_MS);
    const timer = setTimeout(() => setCursor({ turn, index: next, running: true, glideMs }), steps[index].ms / speed);
    return () => clearTimeout(timer);
  }, [turn, steps, index, playing, ready, speed]);

  return {
    index,
    playing,
    speed,
    setSpeed,
    glideMs: still ? 0 : cursor.glideMs / speed,
    seek(wanted) {
      const to = clamp(wanted, 0, last);
      setCursor({ turn, index: to, running: false, glideMs: Math.abs(to - index) > 1 ? SCRUB_MS : GLIDE_MS });
    },
    toggle: () => setCursor({ ...cursor, index: index === last ? 0 : index, running: !playing }),
  };
}
