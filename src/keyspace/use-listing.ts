import type { KeyListing, KeyQuery } from '@keyscope/engine/inspect/key-tree';
import { useEffect, useState } from 'react';
import { useWorkspace } from '../workspace/context.ts';
import type * as KeyListCalls from './key-list.calls.ts';

const SHORTEST_REST_MS = 50;
const LONGEST_REST_MS = 400;

/** Follows the keys. A new query starts at once; a change to the data waits for the pass under way, and a rest. */
export function useListing(db: number, query: KeyQuery): KeyListing | undefined {
  const workspace = useWorkspace();
  const [listing, setListing] = useState<KeyListing>();
  useEffect(() => {
    const calls = workspace.calls<typeof KeyListCalls>('key-list');
    let listedRevision: number | undefined;
    let refreshing = false;
    let wanted = true;
    async function refresh(): Promise<void> {
      if (refreshing) return;
      refreshing = true;
      while (wanted && listedRevision !== workspace.state.revision) {
        listedRevision = workspace.state.revision;
        const start = performance.now();
        const answer = await calls.list(db, query);
        if (wanted && answer) setListing(answer);
        const rest = Math.min(LONGEST_REST_MS, Math.max(SHORTEST_REST_MS, performance.now() - start));
        await new Promise((resolve) => setTimeout(resolve, rest));
      }
      refreshing = false;
    }
    void refresh();
    const unsubscribe = workspace.trailing.subscribe(() => void refresh());
    return () => {
      wanted = false;
      unsubscribe();
    };
  }, [workspace, db, query]);
  return listing;
}
