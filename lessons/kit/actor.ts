import type { Reply } from '@keyscope/engine';
import type { Text } from '@keyscope/engine/base/text';
import type { CommandInput, Input } from '@keyscope/engine/history/input';
import { Answer } from './answer.ts';
import { readInputs } from './moves.ts';
import type { Stage } from './stage.ts';
import type { Beat } from './story.ts';

export type NewBeat = Omit<Beat, 'at' | 'count'>;

/** How an actor's doings reach the engine and the time line: one at a time, or a crowd's in rounds. */
export interface Channel {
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
