import type { ClientName } from '@keyscope/engine/history/input';
import { expose } from 'comlink';
import { packJournal, type Stretch } from '../worker/packed.ts';
import { planFor, type Step } from './plan.ts';

/** Each Blob costs the page a little to pass on, and the engine's worker unpacks one without a pause. */
const COMMANDS_PER_BLOB = 20_000;

let steps: Iterator<Step, undefined>;

/** Reads a long script, and hands out its steps one at a time, packed so that the page only passes them on. */
export const planner = {
  async read(script: Blob | string, client: ClientName): Promise<void> {
    steps = planFor(typeof script === 'string' ? script : await script.text(), client).values();
  },

  next(): Step<Stretch[]> | undefined {
    const step = steps.next().value;
    return step?.kind === 'commands' ? { ...step, commands: packJournal(step.commands, COMMANDS_PER_BLOB) } : step;
  },
};

expose(planner);
