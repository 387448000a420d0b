import type { Reply } from '@keyscope/engine';
import type { Text } from '@keyscope/engine/base/text';
import type { CommandInput, Input } from '@keyscope/engine/history/input';
import { Answer } from './answer.ts';
import type { Backend } from './backend.ts';
import { readInputs } from './moves.ts';
import { Probe } from './probe.ts';
import type { Beat, Story } from './story.ts';

type NewBeat = Omit<Beat, 'at' | 'count'>;

/** How an actor's doings reach the engine and the time line: one at a time, or a crowd's in rounds. */
interface Channel {
  send(input?: Input): Promise<Reply | undefined>;
  show(beat: NewBeat): Promise<void>;
}

/** A scripted client. Await everything that it does. */
export class Actor {
  constructor(
    readonly name: string,
    private readonly stage: Stage,
    private readonly channel: Channel,
  ) {}

  /** One command. If it blocks, its answer is `lastHeard` once something has woken it. */
  run(line: string): Promise<Answer> {
    return this.send(readInputs(line, this.name)[0] as CommandInput);
  }

  async send(input: CommandInput): Promise<Answer> {
    const answer = new Answer(await this.channel.send(input));
    await this.channel.show({ actor: this.name, kind: 'command', text: input.text!, result: answer.brief });
    return answer;
  }

  get lastHeard(): Answer {
    return this.stage.probe.heard(this.name).at(-1) ?? new Answer(undefined);
  }

  /** What it does or thinks outside Redis. */
  say(text: Text): Promise<void> {
    return this.channel.show({ actor: this.name, kind: 'say', text });
  }

  /** Reads a row of the lesson's database. */
  async read(row: string): Promise<string | undefined> {
    const { story } = this.stage;
    const value: string | undefined = story.database[row];
    story.databaseReads++;
    await this.channel.show({ actor: this.name, kind: 'read', text: row, result: value ?? 'NULL' });
    return value;
  }

  write(row: string, value: string): Promise<void> {
    this.stage.story.database[row] = value;
    return this.channel.show({ actor: this.name, kind: 'write', text: row, result: value });
  }

  /** In a crowd, lets the others go on for a round. */
  async wait(): Promise<void> {
    await this.channel.send();
  }

  /** The process dies and its connection drops. Running another command restarts it. */
  async crash(): Promise<void> {
    await this.channel.send({ kind: 'disconnect', client: this.name });
    await this.channel.show({ actor: this.name, kind: 'crash', text: '' });
  }
}

/** Beats that differ only in their numbers are one beat, done by many. */
function likeness({ kind, text, result = '' }: NewBeat): string {
  const masked = (words: string): string => words.replace(/\d+/g, '#');
  return JSON.stringify([
    kind,
    typeof text === 'string' ? masked(text) : text.en,
    /^\(integer\) [01]$/.test(result) ? result : masked(result),
  ]);
}

function sharedPattern(first: string, second: string): string {
  const others = second.split(/(\d+|…)/);
  return first
    .split(/(\d+|…)/)
    .map((piece, i) => (piece === others[i] ? piece : '…'))
    .join('');
}

/** Members of a crowd move in lockstep: each sends one command, then all hear back, which is the worst case for a race. */
class Rounds implements Channel {
  private waiting: { input?: Input; resolve: (reply: Reply | undefined) => void }[] = [];
  private readonly beats = new Map<string, Beat>();

  constructor(
    private readonly stage: Stage,
    private readonly backend: Backend,
    private members: number,
  ) {}

  send(input?: Input): Promise<Reply | undefined> {
    return new Promise((resolve) => {
      this.waiting.push({ input, resolve });
      void this.runRoundIfFull();
    });
  }

  async show(beat: NewBeat): Promise<void> {
    const alike = this.beats.get(likeness(beat));
    if (!alike) return void this.beats.set(likeness(beat), this.stage.addBeat(beat));
    alike.count++;
    // Members who name different keys or ids are shown by the pattern that they share.
    if (typeof beat.text === 'string' && typeof alike.text === 'string')
      alike.text = sharedPattern(alike.text, beat.text);
    if (beat.result !== alike.result) alike.lastResult = beat.result;
  }

  leave(): Promise<void> {
    this.members--;
    return this.runRoundIfFull();
  }

  private async runRoundIfFull(): Promise<void> {
    if (this.waiting.length < this.members) return;
    const round = this.waiting;
    this.waiting = [];
    if (this.beats.size > 0) await this.stage.linger();
    const replies = await this.backend.apply(round.flatMap(({ input }) => input ?? []));
    let next = 0;
    for (const { input, resolve } of round) resolve(input && replies[next++]);
  }
}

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
