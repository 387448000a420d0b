import type { Sliced } from '../base/sliced.ts';
import type { RecordOptions } from '../inspect/recorder.ts';
import { countOf } from '../script-text/expand.ts';
import { History, type Applied } from './history.ts';
import type { Input, Origin, Story, Waypoint } from './input.ts';
import { matchesSnapshot } from './matches-snapshot.ts';
import { saveRuntime } from './runtime.ts';

export interface Listener {
  /** How to record the input at this place, if at all. */
  record(index: number): RecordOptions | undefined;
  hear(applied: Applied): void;
}

export interface ReopenOptions {
  readonly timer: () => number;
  /** Called before each story is replayed. A second call voids what the first listener heard. */
  readonly listen: (story: Story, history: History) => Listener | undefined;
  /** Not past the story's position. It is for when the replay is given up or goes astray. */
  readonly latest?: Waypoint;
  /** The journal ran on another engine, so its replay counts only if it arrives at `latest`. */
  readonly doubted?: boolean;
}

/** Loading this many bytes of a dump takes about as long as a command. */
const BYTES_PER_COMMAND = 16;

/** In commands. */
export function sizeOf(input: Input): number {
  return input.kind === 'command' ? countOf(input) : 1;
}

/** One replay of a story, which yields the fraction of it that is done. */
class Replay {
  readonly history: History;
  private readonly listener: Listener | undefined;
  private readonly loadSize: number;
  private readonly total: number;
  private done = 0;

  constructor(
    readonly story: Story,
    { timer, listen }: ReopenOptions,
    private readonly mayGiveUp: boolean,
  ) {
    this.history = new History(story.origin, timer);
    this.listener = listen(story, this.history);
    this.loadSize = 1 + (story.origin.snapshot?.rdb.length ?? 0) / BYTES_PER_COMMAND;
    this.total = story.journal.reduce((sum, input) => sum + sizeOf(input), this.loadSize);
  }

  /** Says whether it got there. */
  *runTo(end: number): Sliced<boolean> {
    const { history, listener } = this;
    const { journal } = this.story;
    if (this.done === 0) {
      for (const part of history.start()) if (yield* this.pause(Math.min(part, 1) * this.loadSize)) return false;
      this.done = this.loadSize;
    }
    for (let index = history.position; index < end; index++) {
      history.seal();
      history.checkpointOnTheWay(journal.length - index);
      const work = history.apply(journal[index], listener?.record(index));
      let step = work.next();
      for (; !step.done; step = work.next()) if (yield* this.pause(step.value)) return false;
      listener?.hear(step.value);
      this.done += sizeOf(journal[index]);
      if (yield* this.pause(0)) return false;
    }
    return true;
  }

  /** Undone inputs are run too, for their replies. */
  *finish(): Sliced<boolean> {
    if (!(yield* this.runTo(this.story.journal.length))) return false;
    yield* this.standingStill(this.history.travelTo(this.story.position));
    return true;
  }

  *standingStill<T>(work: Sliced<T>): Sliced<T> {
    for (let step = work.next(); ; step = work.next()) {
      if (step.done) return step.value;
      yield this.done / this.total;
    }
  }

  private *pause(ahead: number): Sliced<boolean> {
    return ((yield (this.done + ahead) / this.total) ?? false) && this.mayGiveUp;
  }
}

/** Gives the origin to start from instead, if the story cannot or should not be replayed whole. */
function* replayWhole(story: Story, options: ReopenOptions, latest: Waypoint): Sliced<Origin | undefined> {
  const { snapshot, setup: _, ...start } = latest.origin;
  // The first snapshots had no runtime, which can then come only from the journal.
  const replay = new Replay(story, options, snapshot?.runtime !== undefined);
  if (!(yield* replay.runTo(latest.position))) return latest.origin;
  const { machine } = replay.history;
  if (options.doubted && snapshot && !(yield* replay.standingStill(matchesSnapshot(machine, latest.origin))))
    return { ...start, snapshot: { ...snapshot, runtime: snapshot.runtime ?? saveRuntime(machine) } };
  return (yield* replay.finish()) ? undefined : latest.origin;
}

/**
 * Brings a stored story back by replaying it, and yields the fraction done. If it is resumed with true, or a doubted
 * replay goes astray, it starts again from `latest` and gives the shorter story that begins there.
 */
export function* reopen(story: Story, options: ReopenOptions): Sliced<Story> {
  const { latest } = options;
  let told = story;
  if (latest) {
    const origin = yield* replayWhole(story, options, latest);
    if (!origin) return story;
    told = { origin, journal: story.journal.slice(latest.position), position: story.position - latest.position };
  }
  yield* new Replay(told, options, false).finish();
  return told;
}
