import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { foldsIn } from './editor/folds.ts';

interface Settings {
  /** Show UTF-8 as text, not as `\xe5` escapes. */
  readonly readable: boolean;
  /** Oldest first, and shared by all clients. */
  readonly history: readonly string[];
}

const HISTORY_ENTRIES = 500;
/** A longer entry lasts for the visit only, as the browser gives this store a few megabytes in all. */
const STORED_ENTRY_LENGTH = 2000;
const HAS_PASSWORD = /\b(auth|requirepass|setuser)\b/i;

/** A folded paste, too, lasts for the visit. */
function isWorthStoring(entry: string): boolean {
  return entry.length <= STORED_ENTRY_LENGTH && !HAS_PASSWORD.test(entry) && foldsIn(entry).length === 0;
}

export const useSettings = create<Settings>()(
  persist((): Settings => ({ readable: true, history: [] }), {
    name: 'keyscope:console',
    partialize: ({ readable, history }) => ({
      readable,
      history: history.filter(isWorthStoring),
    }),
  }),
);

export function remember(entry: string): void {
  useSettings.setState(({ history }) => ({
    history: (history.at(-1) === entry ? history : [...history, entry]).slice(-HISTORY_ENTRIES),
  }));
}
