import type { Bytes } from '@keyscope/engine';
import type { KeyChange } from '@keyscope/engine/inspect/frame';

/** Whether the key that a command removed lives on under another name or in another database, with nothing freed. */
export function movedKey(argv: readonly Bytes[] | undefined, changes: readonly KeyChange[]): boolean {
  return (
    /^(rename|renamenx|move)$/i.test(argv?.[0] ?? '') &&
    changes.some(({ before, after }) => before && !after) &&
    changes.some(({ after }) => after)
  );
}
