import type { TraceEvent } from '@keyscope/engine/inspect/frame';
import type { Observation } from '@keyscope/engine/structures/hll';
import type { HllWindow } from '@keyscope/engine/structures/hll-window';
import { figure } from '../kit/format.ts';
import type { State } from '../kit/marks.ts';
import type { Moment } from '../kit/view.ts';
import { latestEvent } from '../string/activity.ts';
import type { Stage } from './hash.ts';

/** What a step means for each part of the picture. */
export interface Activity {
  readonly element?: { readonly seen: Observation; readonly stage: Stage };
  readonly register?: State;
  readonly storage?: State;
  readonly cache?: State;
  readonly estimate?: State;
  readonly raisedTo?: number;
  /** What the pointer at the register in focus says. */
  readonly verdict: string;
}

function activityAt(event: TraceEvent, at: number): Partial<Activity> {
  switch (event.kind) {
    case 'hll.hash':
      return { element: { seen: event, stage: 'hash' } };
    case 'hll.index':
      return { element: { seen: event, stage: 'index' }, register: 'read' };
    case 'hll.rank':
      return { element: { seen: event, stage: 'rank' }, register: 'read' };
    case 'hll.raise':
    case 'hll.keep': {
      if (event.index !== at) return {};
      const { held, rank } = event;
      const element = { seen: event, stage: 'outcome' } as const;
      return rank > held
        ? {
            element,
            register: 'written',
            storage: 'written',
            raisedTo: rank,
            verdict: `#${figure(at)}: ${held} → ${rank}`,
          }
        : { element, register: 'read', storage: 'read', verdict: `#${figure(at)}: ${held} ≥ ${rank}` };
    }
    case 'hll.outgrow':
      return { storage: 'freed' };
    case 'hll.dense':
      return { storage: 'written' };
    case 'hll.count':
      return event.cached ? { cache: 'read' } : { cache: 'written', estimate: 'read' };
    default:
      return {};
  }
}

export function activityOf(moment: Moment<HllWindow>): Activity {
  const { window } = moment;
  return { verdict: `#${figure(window.at)}`, ...activityAt(latestEvent(moment), window.at) };
}
