import type { Text } from '@keyscope/engine/base/text';
import { Answer } from './answer.ts';
import type { Backend } from './backend.ts';
import type { Lesson, Script, Step } from './lesson.ts';
import { LEARNER, readMoves } from './moves.ts';
import { Probe } from './probe.ts';
import { Stage } from './stage.ts';
import { newStory, type Beat, type Story } from './story.ts';

/** One go at one step of a lesson. */
export class Attempt {
  readonly step: Step;

  constructor(
    readonly lesson: Lesson,
    readonly index: number,
    private readonly backend: Backend,
    /** Called whenever the story has changed. */
    private readonly onChange: () => void = () => {},
    public story: Story = newStory(lesson.database),
  ) {
    this.step = lesson.steps[index];
  }

  get probe(): Probe {
    return new Probe(this.backend, this.story);
  }

  /** Brings a new keyspace to the step's start, which is the same whatever routes the learner took before. */
  async prepare(): Promise<void> {
    const { steps, setUp } = this.lesson;
    const upToHere = steps.slice(0, this.index + 1);
    const chain = upToHere.slice(
      Math.max(
        0,
        upToHere.findLastIndex(({ fresh }) => fresh),
      ),
    );
    const scripts = chain.flatMap((step) =>
      step === this.step ? [step.setUp] : [step.setUp, step.predict?.run, step.solution],
    );
    for (const script of [setUp, ...scripts]) await this.perform(script ?? '', [], async () => {});
    this.story = { ...this.story, played: [], databaseReads: 0 };
  }

  /** Plays a script in view, and gives the answer to its last command. */
  async play(script: Script): Promise<Answer | undefined> {
    const timeLine: Beat[] = (this.story.timeLines[script] = []);
    const answer = await this.perform(script, timeLine, () => {
      this.onChange();
      return this.backend.linger();
    });
    this.onChange();
    return answer;
  }

  predict(option: number): Promise<Answer | undefined> {
    this.story.predicted = option;
    return this.play(this.step.predict!.run);
  }

  /** For each goal, what was found in its place; undefined where it is met. */
  async check(): Promise<(Text | undefined)[]> {
    const found = [];
    for (const { check } of this.step.goals ?? []) found.push(await check(this.probe));
    return found;
  }

  private async perform(script: Script, timeLine: Beat[], linger: () => Promise<void>): Promise<Answer | undefined> {
    const stage = new Stage(this.backend, this.story, timeLine, linger);
    let answer: Answer | undefined;
    const moves = readMoves(script);
    const own = moves.flatMap((move) => (move.kind === 'command' && move.input.client === LEARNER ? [move.input] : []));
    // Sent as one batch, the picture plays the command that matters rather than the last.
    if (own.length === moves.filter(({ kind }) => kind !== 'comment').length)
      return new Answer((await this.backend.apply(own)).at(-1));
    for (const move of moves) {
      if (move.kind === 'command') answer = await stage.actor(move.input.client).send(move.input);
      else if (move.kind === 'tool') await this.backend.runTool(move.statement);
      else if (move.kind === 'skip') await stage.skip(move.ms);
      else if (move.kind === 'scene') {
        await this.lesson.scenes![move.name].play(stage);
        this.story.played.push(move.name);
      }
    }
    return answer;
  }
}
