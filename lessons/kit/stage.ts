import { Actor, type NewBeat } from './actor.ts';
import type { Backend } from './backend.ts';
import { Probe } from './probe.ts';
import { Rounds } from './rounds.ts';
import type { Beat, Story } from './story.ts';

/** What a scene is played on. */
export class Stage {
  readonly probe: Probe;

  constructor(
    private readonly backend: Backend,
    readonly story: Story,
    private readonly timeLine: Beat[],
    /** Shows the story as it now stands, and waits a moment. */
    readonly linger: () => Promise<void>,
  ) {
    this.probe = new Probe(backend, story);
  }

  /** The name is also its client's in the console. The learner is `A`. */
  actor(name: string): Actor {
    return new Actor(name, this, {
      send: async (input) => (input ? (await this.backend.apply([input]))[0] : undefined),
      show: (beat) => this.show(beat),
    });
  }

  /** `size` actors at once, sharing one connection as a pool does, so none may block or use MULTI. `i` counts from 1. */
  async crowd(name: string, size: number, behave: (member: Actor, i: number) => Promise<void>): Promise<void> {
    const rounds = new Rounds(this, this.backend, size);
    await Promise.all(
      Array.from({ length: size }, (_, i) => behave(new Actor(name, this, rounds), i + 1).then(() => rounds.leave())),
    );
  }

  async skip(ms: number): Promise<void> {
    await this.backend.apply([{ kind: 'skip', ms }]);
    await this.show({ kind: 'skip', text: `${ms}` });
  }

  /** Lets a scene be played again and be judged on that playing alone. */
  startCounting(): void {
    for (const name of Object.keys(this.story.tallies)) this.story.tallies[name] = 0;
    this.story.databaseReads = 0;
  }

  tally(name: string, by = 1): void {
    this.story.tallies[name] = (this.story.tallies[name] ?? 0) + by;
  }

  list(name: string, item: string): void {
    (this.story.lists[name] ??= []).push(item);
  }

  addBeat(beat: NewBeat): Beat {
    this.timeLine.push({ ...beat, at: this.backend.now(), count: 1 });
    return this.timeLine.at(-1)!;
  }

  private show(beat: NewBeat): Promise<void> {
    this.addBeat(beat);
    return this.linger();
  }
}
