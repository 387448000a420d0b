import type { Frame } from '@keyscope/engine';
import type { Focus as WindowFocus } from '@keyscope/engine/base/window';
import type { KeyDetail } from '@keyscope/engine/inspect/key-summary';
import { useRef } from 'react';
import { useEngineQuery, useWorkspaceState } from '../workspace/context.ts';
import type { Focus } from '../workspace/state.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { fingerprint } from './fingerprint.ts';

export type Pan = Omit<WindowFocus, 'structure'>;

/** Something as it is now, rather than as a command left it. */
export interface Live {
  /** Absent if there is no such key. */
  readonly frame?: Frame;
  readonly detail?: KeyDetail;
  /** It has changed since it was first looked at in this turn. */
  readonly changed: boolean;
}

/** The time line moves on at this interval, though nothing else has changed. */
const TIME_LINE_MS = 500;

async function look({ inspect }: Workspace, focus: Focus, pan: Pan | undefined): Promise<Omit<Live, 'changed'>> {
  const still = (window: Frame['window'], subject?: KeyDetail): Frame => ({
    event: { kind: 'key.after' },
    window,
    subject,
    skipped: 0,
  });
  if (focus.kind === 'keyspace') return { frame: still(await inspect.keyspace(focus.db, pan?.at)) };
  if (focus.kind !== 'key') return { frame: still(await inspect[focus.kind]()) };
  const [detail, window] = await Promise.all([
    inspect.key(focus.db, focus.key),
    inspect.window(focus.db, focus.key, pan),
  ]);
  return { detail, frame: window && still(window, detail) };
}

/** Undefined until the engine has answered about this focus in this turn. */
export function useLive(turn: number, focus: Focus | undefined, pan: Pan | undefined): Live | undefined {
  const question = JSON.stringify([turn, focus]);
  const beat = useWorkspaceState(({ now }) => (focus?.kind === 'expiry' ? Math.floor(now / TIME_LINE_MS) : 0));
  const first = useRef({ question: '', picture: '' });
  const answer = useEngineQuery(
    async (workspace) => {
      const seen = focus && (await look(workspace, focus, pan));
      const picture = fingerprint(seen?.frame?.window ?? null);
      if (first.current.question !== question) first.current = { question, picture };
      return { question, live: { ...seen, changed: picture !== first.current.picture } };
    },
    [question, pan, beat],
  );
  return answer?.question === question ? answer.live : undefined;
}
