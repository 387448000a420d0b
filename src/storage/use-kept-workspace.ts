import type { Origin } from '@keyscope/engine/history/input';
import { useEffect, useEffectEvent, useState } from 'react';
import { randomId } from '../app/random-id.ts';
import { toast } from '../design/toast.ts';
import { currentLanguage } from '../i18n/index.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { deleteWorkspace } from './database.ts';
import { Keeper } from './keeper.ts';
import { claim } from './lock.ts';
import { messages } from './messages.ts';
import { warnUnreadable } from './notices.ts';
import { blankWorkspace, openNew, openStored, openUnsaved } from './open.ts';

type Start = Omit<Origin, 'snapshot'>;

async function erase(id: string): Promise<void> {
  const release = await claim(id);
  if (release) await deleteWorkspace(id).finally(release);
}

async function open(id: string, origin: Start, afresh: boolean): Promise<Keeper> {
  const blank = { ...blankWorkspace(id.replace(/\W+/g, '-'), origin), paused: true };
  const apart = { id: randomId(), stored: 'new' } as const;
  try {
    if (afresh) await erase(id);
    const opening = await openStored(id);
    if (opening.found === 'nothing') return await openNew(blank, 'new', id);
    if (opening.found === 'in-use') {
      toast({ text: messages[currentLanguage()].lessonInUse });
      return new Keeper(afresh ? blank : opening.saved, apart);
    }
    if (opening.found === 'ours') {
      if (!(await opening.keeper.workspace.started)) return opening.keeper;
      await opening.keeper.close('discard');
      warnUnreadable(id, 'damaged');
    }
    return new Keeper(blank, apart);
  } catch {
    return openUnsaved(blank);
  }
}

export interface KeptWorkspace {
  /** Undefined while it opens. */
  readonly workspace: Workspace | undefined;
  /** Throws away what is stored, and begins again from the origin. */
  readonly startAfresh: () => void;
}

/** Each opening waits for the one before to close, since they may want the same lock. */
let turn: Promise<unknown> = Promise.resolve();

/**
 * A page's own keyspace, such as `lesson:hash-upgrade`, kept across reloads. An id with a colon is not listed among
 * the user's workspaces. `origin` is read only when nothing is stored, and the clock then starts paused.
 */
export function useKeptWorkspace(id: `${string}:${string}`, origin: Start): KeptWorkspace {
  const [attempt, setAttempt] = useState<{ readonly afresh?: string }>({});
  const [opened, setOpened] = useState<{ id: string; attempt: object; workspace: Workspace }>();
  const begin = useEffectEvent((afresh: boolean) => open(id, origin, afresh));
  if (attempt.afresh !== undefined && attempt.afresh !== id) setAttempt({});
  useEffect(() => {
    const opening = turn.then(() => begin(attempt.afresh === id));
    void opening.then(({ workspace }) => setOpened({ id, attempt, workspace }));
    return () => {
      turn = opening.then((keeper) => keeper.close());
    };
  }, [id, attempt]);
  return {
    workspace: opened?.id === id && opened.attempt === attempt ? opened.workspace : undefined,
    startAfresh: () => setAttempt({ afresh: id }),
  };
}
