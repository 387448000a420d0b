import type { Bytes } from '@keyscope/engine';
import { useEffect, useState } from 'react';
import { useWorkspace } from '../workspace/context.ts';

interface ShownKey {
  readonly db: number;
  readonly key: Bytes;
}

/** The key that was last picked, or last used by a command. */
export function useShownKey(): ShownKey | undefined {
  const { store } = useWorkspace();
  const [shown, setShown] = useState<ShownKey>();
  useEffect(
    () =>
      store.subscribe(({ run, focus }, before) => {
        if (focus !== before.focus) setShown(focus?.kind === 'key' ? focus : undefined);
        else if (run !== before.run) setShown((current) => run?.recording.changes.at(-1) ?? current);
      }),
    [store],
  );
  return shown;
}
