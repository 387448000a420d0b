import type { Spec } from '../../specs/grammar/spec.ts';

// What work costs native Redis, in nanoseconds. docs/cost-model.md says how these were measured.

const COMMAND = 150;
/** Eight bytes a nanosecond. Whole numbers keep the dispatcher from allocating. */
const BYTES_PER_NANO_LOG2 = 3;
const REPLY_ELEMENT = 35;
/** A short walk stays in the processor's cache. */
const NEAR_STEP = 8;
const NEAR_STEPS = 512;
/** A long one through a hash table or skiplist follows a pointer to somewhere new each time. */
const FAR_STEP = 150;

/** By command, or else by group, where a long walk is something else: a run through packed bytes, or a rebuild. */
const OTHER_FAR_STEPS = new Map(
  Object.entries({
    lcs: 1,
    hyperloglog: 3,
    list: 18,
    stream: 50,
    scripting: 50,
    hget: 8,
    hexists: 8,
    hstrlen: 8,
    sort: 10,
    sort_ro: 10,
    copy: 300,
    zunionstore: 700,
    zunion: 700,
  }),
);

export function farStepNanos({ name, group }: Pick<Spec, 'name' | 'group'>): number {
  return OTHER_FAR_STEPS.get(name) ?? OTHER_FAR_STEPS.get(group) ?? FAR_STEP;
}

/** The modelled time of one command on a real server, without the network. */
export function nanosFor(steps: number, bytesTouched = 0, replyElements = 0, farStep: number = FAR_STEP): number {
  const near = Math.min(steps, NEAR_STEPS);
  const walk = near * NEAR_STEP + (steps - near) * farStep;
  return COMMAND + walk + (bytesTouched >>> BYTES_PER_NANO_LOG2) + replyElements * REPLY_ELEMENT;
}
