import { loadScripting, mustLoadScripting, type Bytes, type Reply } from '@keyscope/engine';
import { finish } from '@keyscope/engine/base/sliced';
import type { Input } from '@keyscope/engine/history/input';
import { Machine } from '@keyscope/engine/history/machine';
import type { KeyDetail } from '@keyscope/engine/inspect/key-summary';
import { Attempt } from './attempt.ts';
import { LESSON_ORIGIN, type Backend, type Heard } from './backend.ts';
import type { Lesson } from './lesson.ts';
import { LEARNER } from './moves.ts';

async function loadWhatIsNeeded(inputs: readonly Input[]): Promise<void> {
  if (inputs.some((input) => input.kind === 'command' && mustLoadScripting(input.argv))) await loadScripting();
}

/** A lesson's keyspace with no page around it: for working out where a step starts, and for tests. */
export class BareBackend implements Backend {
  readonly machine = new Machine(LESSON_ORIGIN);
  readonly inputs: Input[] = [];
  private replies: Heard[] = [];

  async apply(inputs: readonly Input[]): Promise<(Reply | undefined)[]> {
    await loadWhatIsNeeded(inputs);
    return inputs.map((input) => {
      if (input.kind === 'command' && this.machine.status(input.client).blocked) return undefined;
      this.inputs.push(input);
      const { reply, deliveries } = finish(this.machine.apply(input));
      if (reply !== undefined && 'client' in input) this.replies.push({ client: input.client, reply });
      for (const delivery of deliveries) this.replies.push(delivery);
      return reply;
    });
  }

  async tryOut(inputs: readonly Input[]): Promise<(Reply | undefined)[]> {
    await loadWhatIsNeeded(inputs);
    return this.machine.aside(() => inputs.map((input) => finish(this.machine.apply(input)).reply));
  }

  /** The console's tools only print. */
  async runTool(): Promise<void> {}

  async key(key: Bytes): Promise<KeyDetail | undefined> {
    return this.machine.engine.inspect.key(0, key);
  }

  heard(): Heard[] {
    return this.replies;
  }

  now(): number {
    return this.machine.engine.now;
  }

  async linger(): Promise<void> {}

  /** Brings the keyspace to a step's start, with only the learner connected. */
  async begin(lesson: Lesson, index: number): Promise<Attempt> {
    const attempt = new Attempt(lesson, index, this);
    await attempt.prepare();
    await this.apply(Array.from(this.machine.connections.keys(), (client) => ({ kind: 'disconnect', client })));
    await this.apply([{ kind: 'connect', client: LEARNER }]);
    this.replies = [];
    return attempt;
  }
}
