import { useEffect, useMemo, useState } from 'react';
import { inBackground, nextTask } from '../../worker/slices.ts';
import { analyse, analysing, unread, type Analysis, type Dialect } from '../language/analyse.ts';
import { foldsIn } from './folds.ts';
import type { Snapshot } from './surface.ts';

/** Longer text is read in tasks of its own, after the keystroke or paste that changed it. */
const READ_AT_ONCE = 2000;
const UNREAD = unread();

/** What the editor makes of its text. */
export function useAnalysis({ text, selection }: Snapshot, dialect: Dialect): Analysis & { readonly folded: boolean } {
  const cursor = selection.end;
  const folds = useMemo(() => foldsIn(text), [text]);
  const atOnce = useMemo(() => {
    if (folds.length > 0) return unread(folds);
    return text.length <= READ_AT_ONCE ? analyse(text, cursor, dialect) : undefined;
  }, [text, folds, cursor, dialect]);

  const [latest, setLatest] = useState(UNREAD);
  if (atOnce && latest !== UNREAD) setLatest(UNREAD);
  useEffect(() => {
    if (atOnce) return undefined;
    let current = true;
    void nextTask()
      .then(() => inBackground(analysing(text, cursor, dialect), () => current))
      .then((analysis) => analysis && setLatest(analysis));
    return () => {
      current = false;
    };
  }, [atOnce, text, cursor, dialect]);

  return { ...(atOnce ?? latest), folded: folds.length > 0 };
}
