import { useEffect, useState } from 'react';
import type { Completion } from '../language/completions.ts';
import type { Snapshot, Surface } from './surface.ts';

export type Suggest = (text: string, cursor: number) => Promise<readonly Completion[]>;

export interface SuggestionList {
  readonly items: readonly Completion[];
  /** Set only by the user's arrow keys, so that Enter never takes a suggestion unasked. */
  readonly picked?: number;
  /** Gives whether the key was used. */
  readonly handleKey: (key: string) => boolean;
  readonly accept: (item: Completion) => void;
}

interface Found {
  readonly text: string;
  readonly items: readonly Completion[];
  readonly picked?: number;
}

interface SuggestionOptions {
  readonly surface: Surface | undefined;
  readonly snapshot: Snapshot;
  /** Undefined while the list should be closed. */
  readonly suggest: Suggest | undefined;
  /** The user has asked for this list, so its first item starts picked. */
  readonly asked: boolean;
  readonly onAccept: (item: Completion) => void;
}

const MAX_SHOWN = 60;

export function useSuggestions({ surface, snapshot, suggest, asked, onAccept }: SuggestionOptions): SuggestionList {
  const [found, setFound] = useState<Found>();
  const { text } = snapshot;
  const cursor = snapshot.selection.end;

  useEffect(() => {
    let current = true;
    void (suggest?.(text, cursor) ?? Promise.resolve([])).then((all) => {
      const isTyped = all.length === 1 && all[0].text.toLowerCase() === text.slice(all[0].start, cursor).toLowerCase();
      if (current)
        setFound({ text, items: isTyped && !asked ? [] : all.slice(0, MAX_SHOWN), picked: asked ? 0 : undefined });
    });
    return () => {
      current = false;
    };
  }, [suggest, text, cursor, asked]);

  const items = suggest && found ? found.items : [];
  const picked = found?.picked;

  /** The list may be a keystroke behind the text: then it takes nothing. */
  const accept = (item: Completion): void => {
    if (surface?.read().text === found?.text) onAccept(item);
  };

  const move = (by: number): true => {
    setFound({ ...found!, picked: ((picked ?? -1) + by + items.length) % items.length });
    return true;
  };

  const handleKey = (key: string): boolean => {
    if (items.length === 0) return false;
    if (key === 'ArrowDown') return move(1);
    if (key === 'ArrowUp' && picked !== undefined) return move(-1);
    const takes = key === 'Tab' || (key === 'Enter' && picked !== undefined && surface?.read().text === found?.text);
    if (takes) accept(items[picked ?? 0]);
    return takes;
  };

  return { items, picked, handleKey, accept };
}
