import type { Bytes } from '@keyscope/engine';
import type { KeyChange } from '@keyscope/engine/inspect/frame';
import { useEffect, useState } from 'react';
import { useWorkspace } from '../workspace/context.ts';

interface ShownKey {
  readonly db: number;
  readonly key: Bytes;
}

/** A command may look its result up before its sources. */
function resultOf(changes: readonly KeyChange[]): KeyChange | undefined {
  return changes.findLast(({ before, after }) => after && before?.bytes !== after.bytes) ?? changes.at(-1);
}

/** The key that was last picked, or last used by a command. */
export function useShownKey(): ShownKey | undefined {
  const { trailing } = useWorkspace();
  const [shown, setShown] = useState<ShownKey | undefined>(() =>
    resultOf(trailing.getState().run?.recording.changes ?? []),
  );
  useEffect(
    () =>
      trailing.subscribe(({ run, focus }, before) => {
        if (focus !== before.focus) setShown(focus?.kind === 'key' ? focus : undefined);
        else if (run !== before.run) setShown((current) => resultOf(run?.recording.changes ?? []) ?? current);
      }),
    [trailing],
  );
  return shown;
}
