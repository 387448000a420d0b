import type { Bytes, Reply } from '@keyscope/engine';
import type { Input } from '@keyscope/engine/history/input';
import type { KeyDetail } from '@keyscope/engine/inspect/key-summary';
import type { ToolStatement } from '@keyscope/engine/script-text/statement';
import type { Backend, Heard } from '../../lessons/kit/backend.ts';
import { LEARNER } from '../../lessons/kit/moves.ts';
import { terminalOf } from '../console/terminal.ts';
import type { Calls } from '../worker/connection.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type * as CourseCalls from './course.calls.ts';

const LINGER_MS = 380;

export class WorkspaceBackend implements Backend {
  private readonly calls: Calls<typeof CourseCalls>;

  constructor(private readonly workspace: Workspace) {
    this.calls = workspace.calls('course');
  }

  apply(inputs: readonly Input[]): Promise<(Reply | undefined)[]> {
    return this.calls.apply(inputs);
  }

  tryOut(inputs: readonly Input[]): Promise<(Reply | undefined)[]> {
    return this.calls.tryOut(inputs);
  }

  async runTool({ text }: ToolStatement): Promise<void> {
    terminalOf(this.workspace, LEARNER).submit(text);
  }

  key(key: Bytes): Promise<KeyDetail | undefined> {
    return this.workspace.inspect.key(0, key);
  }

  heard(): Heard[] {
    return this.workspace.state.clients
      .flatMap(({ name, entries }) =>
        entries.flatMap((entry) =>
          'reply' in entry && entry.reply !== undefined ? [{ client: name, reply: entry.reply, id: entry.id }] : [],
        ),
      )
      .sort((a, b) => a.id - b.id);
  }

  now(): number {
    return this.workspace.state.now;
  }

  linger(): Promise<void> {
    return new Promise((resolve) =>
      setTimeout(resolve, matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : LINGER_MS),
    );
  }
}
