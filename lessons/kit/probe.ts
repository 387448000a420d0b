import { utf8 } from '@keyscope/engine';
import type { KeyDetail } from '@keyscope/engine/inspect/key-summary';
import { Answer } from './answer.ts';
import type { Backend } from './backend.ts';
import type { Script } from './lesson.ts';
import { readInputs } from './moves.ts';
import type { Story } from './story.ts';

const CHECKER = 'checker';

/** How goals and applications look at a lesson. Nothing done through it leaves a mark. */
export class Probe {
  constructor(
    private readonly backend: Backend,
    readonly story: Readonly<Story>,
  ) {}

  /** Unix milliseconds. */
  get now(): number {
    return this.backend.now();
  }

  /** Undefined for a key that is missing or dead. */
  async key(name: string): Promise<KeyDetail | undefined> {
    const key = await this.backend.key(utf8(name));
    return (key?.expiresAt ?? Infinity) >= this.now ? key : undefined;
  }

  /** Runs a script on a copy of the server, so it may write or skip time, and gives each line's answer. */
  async askAll(script: Script): Promise<Answer[]> {
    return (await this.backend.tryOut(readInputs(script, CHECKER))).map((reply) => new Answer(reply));
  }

  /** The last line's answer. */
  async ask(script: Script): Promise<Answer> {
    return (await this.askAll(script)).at(-1)!;
  }

  /** What one client, or any, has been answered during this step. */
  heard(client?: string): Answer[] {
    return this.backend
      .heard()
      .flatMap((one) => (client === undefined || one.client === client ? [new Answer(one.reply)] : []));
  }
}
