import type { Frame } from '@keyscope/engine/inspect/frame';
import type { State } from '../kit/marks.ts';

/** What a command has done so far: to nodes and entries by id, and to pending entries by `pendingName`. */
export interface Activity {
  readonly nodes: ReadonlyMap<string, State>;
  readonly entries: ReadonlyMap<string, State>;
  readonly pending: ReadonlyMap<string, State>;
  /** The group whose cursor moved. */
  readonly cursor: string | undefined;
}

export function pendingName(group: string, id: string): string {
  return `${id} ${group}`;
}

export function activityOf(frames: readonly Frame[]): Activity {
  const [nodes, entries, pending] = [new Map<string, State>(), new Map<string, State>(), new Map<string, State>()];
  let cursor: string | undefined;
  for (const { event } of frames) {
    switch (event.kind) {
      case 'stream.node':
        nodes.set(event.node, 'written');
        break;
      case 'stream.seek':
      case 'stream.spare':
        nodes.set(event.node, 'read');
        break;
      case 'stream.append':
        entries.set(event.id, 'written');
        break;
      case 'stream.delete':
        entries.set(event.id, 'freed');
        break;
      case 'stream.read':
      case 'stream.keep':
      case 'stream.duplicate':
        entries.set(event.id, 'read');
        break;
      case 'stream.deliver':
      case 'stream.redeliver':
      case 'stream.claim':
      case 'stream.release':
        if (event.kind !== 'stream.release') entries.set(event.id, 'read');
        pending.set(pendingName(event.group.head, event.id), 'written');
        break;
    }
    if (event.kind === 'stream.cursor' || event.kind === 'stream.deliver') cursor = event.group.head;
  }
  return { nodes, entries, pending, cursor };
}
