import { finish } from '@keyscope/engine/base/sliced';
import type { Applied } from '@keyscope/engine/history/history';
import { isOutside, type Input } from '@keyscope/engine/history/input';
import type { RecordOptions } from '@keyscope/engine/inspect/recorder';
import { packOrigin } from '../worker/packed.ts';
import type { Session } from '../worker/session.ts';

const MB = 1024 * 1024;
/** The journal is emptied when outside inputs in it weigh this much: some 10,000 short commands. */
const JOURNAL_BYTES = 20 * MB;
const INPUT_BYTES = 1000;
/** It starts again after a period with few inputs, if the data is small enough to copy without a stall. */
const LULL_MS = 1000;
const LULL_INPUTS = 500;
const LARGEST_COPIED_BYTES = 32 * MB;
/** While there is no journal, snapshots stand in for it after a crash. They take at most this share of the time. */
const SNAPSHOT_SHARE = 0.05;

/** Applies outside inputs, keeping them in the journal for undo for as long as that is cheap. */
export class Ledger {
  /** Infinity while nothing is being kept. */
  private weight = 0;
  private periodStart = 0;
  private periodInputs = 0;
  /** Something has been applied since the last snapshot that no journal has. */
  private unsaved = false;
  private nextSnapshotAt = 0;

  constructor(private readonly session: Session) {}

  /** Call it in the session's turn. */
  apply(input: Input, record?: RecordOptions): Applied {
    const { session } = this;
    const { history, machine } = session;
    session.expect(input);
    this.periodInputs++;
    this.weight += INPUT_BYTES;
    if (input.kind === 'command') for (const word of input.argv) this.weight += word.length;
    const kept = this.weight <= JOURNAL_BYTES;
    if (!kept && (this.weight < Infinity || history.inputs.length > 0)) {
      this.weight = Infinity;
      this.unsaved = true;
      session.forgetPast();
    }
    this.unsaved ||= !kept && input.kind !== 'wait';
    const applied = kept
      ? finish(history.apply(input, record))
      : { index: -1, input, outcome: finish(machine.apply(input, record)) };
    // Time passing merges into one input, which has been weighed already.
    if (kept && applied.input !== input && input.kind === 'wait') this.weight -= INPUT_BYTES;
    // The page needs the journal, and whatever its own consoles were sent; not the reply or the frames.
    const deliveries = applied.outcome.deliveries.filter(({ client }) => !isOutside(client));
    if (kept || deliveries.length > 0) session.report({ ...applied, outcome: { deliveries, log: [] } });
    return applied;
  }

  /** Call it now and then, in the session's turn. */
  upkeep(): void {
    const { session } = this;
    if (this.weight < Infinity) session.history.checkpointIfDue();
    if (performance.now() - this.periodStart < LULL_MS) return;
    const calm = this.periodInputs < LULL_INPUTS;
    this.periodStart = performance.now();
    this.periodInputs = 0;
    if (this.weight < Infinity) return;
    const isSmall = session.engine.server.usedMemory() <= LARGEST_COPIED_BYTES;
    if (calm && isSmall) {
      this.weight = 0;
      this.takeSnapshot();
    } else if (this.unsaved && (calm || isSmall) && performance.now() >= this.nextSnapshotAt) this.takeSnapshot();
  }

  /** Makes the present what a new worker would start from. */
  private takeSnapshot(): void {
    const { session } = this;
    const start = performance.now();
    session.forgetPast(packOrigin(session.history.waypoint().origin));
    this.nextSnapshotAt = start + (performance.now() - start) / SNAPSHOT_SHARE;
    this.unsaved = false;
  }
}
