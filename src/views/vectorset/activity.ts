import type { VectorsetWindow } from '@keyscope/engine/types/vectorset/trace';
import type { State } from '../kit/marks.ts';
import type { Moment } from '../kit/view.ts';

export interface Stop {
  readonly node: number;
  readonly level: number;
}

export interface Leg {
  readonly from: Stop;
  readonly to: Stop;
  readonly state: State;
}

/** What the command has done so far. */
export interface Activity {
  readonly route: readonly Leg[];
  /** Where the search stands, until it is over. */
  readonly standing?: Stop;
  readonly results: readonly number[];
  stateOf(stop: Stop): State | undefined;
}

const ELEMENT_STATES: Partial<Record<string, State>> = {
  'vectorset.add': 'written',
  'vectorset.attributes': 'written',
  'vectorset.remove': 'freed',
  'vectorset.read': 'read',
};

export function activityOf({ history, event, window }: Moment<VectorsetWindow>): Activity {
  const route: Leg[] = [];
  const elements = new Map<number, State | undefined>();
  const stops: Stop[] = [];
  let results: readonly number[] | undefined;
  for (const step of [...history.map((frame) => frame.event), event]) {
    const state = step === event ? 'read' : 'visited';
    if (step.kind === 'vectorset.found') results = step.nodes;
    else if (step.kind === 'vectorset.enter' || step.kind === 'vectorset.hop' || step.kind === 'vectorset.descend') {
      // Once the picture is about an element, the way there is no longer in the window.
      if (window.centre !== undefined) continue;
      stops.push(step);
      if (step.kind === 'vectorset.hop') route.push({ from: { ...step, node: step.from }, to: step, state });
      if (step.kind === 'vectorset.descend') route.push({ from: { ...step, level: step.level + 1 }, to: step, state });
    } else if ('node' in step && typeof step.node === 'number') elements.set(step.node, ELEMENT_STATES[step.kind]);
  }
  const standing = results ? undefined : stops.at(-1);
  return {
    route,
    standing,
    results: results ?? [],
    stateOf({ node, level }) {
      const isHere = (stop?: Stop): boolean => stop?.node === node && stop.level === level;
      if (isHere(standing) || (level === 0 && results?.includes(node))) return 'read';
      return elements.get(node) ?? (stops.some(isHere) ? 'visited' : undefined);
    },
  };
}
