import { loadScripting, mustLoadScripting, type Bytes, type Reply } from '@keyscope/engine';
import type { Input } from '@keyscope/engine/history/input';
import { finish, Machine } from '@keyscope/engine/history/machine';
import { Attempt } from '../kit/attempt.ts';
import { LESSON_ORIGIN, type Backend, type Heard } from '../kit/backend.ts';
import type { Lesson } from '../kit/lesson.ts';
import { LEARNER } from '../kit/moves.ts';

async function loadWhatIsNeeded(inputs: readonly Input[]): Promise<void> {
  if (inputs.some((input) => input.kind === 'command' && mustLoadScripting(input.argv))) await loadScripting();
}

/** A lesson's keyspace with no page or worker around it. */
export class BareBackend implements Backend {
  readonly machine = new Machine(LESSON_ORIGIN);
  private replies: Heard[] = [];

  async apply(inputs: readonly Input[]): Promise<(Reply | undefined)[]> {
    await loadWhatIsNeeded(inputs);
    return inputs.map((input) => {
      const { reply, deliveries } = finish(this.machine.apply(input));
      if (reply !== undefined && 'client' in input) this.replies.push({ client: input.client, reply });
      this.replies.push(...deliveries);
      return reply;
    });
  }

  async tryOut(inputs: readonly Input[]): Promise<(Reply | undefined)[]> {
    await loadWhatIsNeeded(inputs);
    return this.machine.aside(() => inputs.map((input) => finish(this.machine.apply(input)).reply));
  }

  /** The console's tools only print. */
  async runTool(): Promise<void> {}

  async key(key: Bytes) {
    return this.machine.engine.inspect.key(0, key);
  }

  heard(): Heard[] {
    return this.replies;
  }

  now(): number {
    return this.machine.engine.now;
  }

  async linger(): Promise<void> {}

  /** Starts a step as the page does. */
  async begin(lesson: Lesson, index: number): Promise<Attempt> {
    const attempt = new Attempt(lesson, index, this);
    await attempt.prepare();
    await this.apply([...this.machine.connections.keys()].map((client) => ({ kind: 'disconnect', client })));
    await this.apply([{ kind: 'connect', client: LEARNER }]);
    this.replies = [];
    return attempt;
  }
}
