import type { Reply } from '@keyscope/engine';
import type { Input } from '@keyscope/engine/history/input';
import type { Channel, NewBeat } from './actor.ts';
import type { Backend } from './backend.ts';
import type { Stage } from './stage.ts';
import type { Beat } from './story.ts';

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
export class Rounds implements Channel {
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
