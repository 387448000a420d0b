import { useDeferredValue, useMemo } from 'react';
import { analyse, unread, type Analysis, type Dialect } from '../language/analyse.ts';
import { foldsIn } from './folds.ts';
import type { Snapshot } from './surface.ts';

/** Longer text is read after the keystroke or paste that changed it has been shown. */
const READ_AT_ONCE = 2000;

/** What the editor makes of its text. */
export function useAnalysis(snapshot: Snapshot, dialect: Dialect): Analysis & { readonly folded: boolean } {
  const isLong = snapshot.text.length > READ_AT_ONCE;
  const deferred = useDeferredValue(isLong ? snapshot : undefined);
  const read = isLong ? deferred : snapshot;
  const text = read?.text ?? '';
  const cursor = read?.selection.end ?? 0;
  return useMemo(() => {
    const folds = foldsIn(text);
    return { ...(folds.length > 0 ? unread(folds) : analyse(text, cursor, dialect)), folded: folds.length > 0 };
  }, [text, cursor, dialect]);
}
