import type { MachineState } from './machine.ts';

export interface Checkpoint {
  /** How many inputs had been applied. */
  readonly position: number;
  readonly state: MachineState;
  /** What it takes to hold. */
  readonly bytes: number;
}

const MAX_CHECKPOINTS = 48;
/** Over all checkpoints. */
export const MAX_CHECKPOINT_BYTES: number = 768 * 1024 * 1024;

/** Copies of the state, kept closer together near the present. The first is never dropped. */
export class Checkpoints {
  /** Ascending by position. */
  private kept: Checkpoint[];

  constructor(first: Checkpoint) {
    this.kept = [first];
  }

  /** The last at or before this position. */
  before(position: number): Checkpoint {
    return this.kept.findLast((checkpoint) => checkpoint.position <= position)!;
  }

  dropAfter(position: number): void {
    this.kept = this.kept.filter((checkpoint) => checkpoint.position <= position);
  }

  /** Makes room before it calls `save`, so that the budget holds while the copy is made. `end` is the journal's length. */
  add(position: number, bytes: number, end: number, save: () => MachineState): void {
    const { kept } = this;
    const held = (): number => kept.reduce((sum, checkpoint) => sum + checkpoint.bytes, bytes);
    // The gap that dropping it would leave, for its distance from the present.
    const loss = (i: number): number =>
      ((kept[i + 1]?.position ?? end) - kept[i - 1].position) / Math.max(1, Math.abs(kept[i].position - position));
    while (kept.length > 1 && (kept.length >= MAX_CHECKPOINTS || held() > MAX_CHECKPOINT_BYTES)) {
      const tooMany = kept.length >= MAX_CHECKPOINTS;
      // Dropping a small copy does nothing for the budget, and may lose the only one from before a big fill.
      const cost = (i: number): number => (tooMany ? loss(i) : loss(i) / (1 + kept[i].bytes));
      let cheapest = 1;
      for (let i = 2; i < kept.length; i++) if (cost(i) < cost(cheapest)) cheapest = i;
      kept.splice(cheapest, 1);
    }
    kept.splice(kept.indexOf(this.before(position)) + 1, 0, { position, state: save(), bytes });
  }
}
