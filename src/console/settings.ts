import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { Dialect } from './language/analyse.ts';

export interface Script {
  readonly text: string;
  readonly dialect: Dialect;
  readonly fileName?: string;
}

interface Settings {
  /** Show UTF-8 as text, not as `\xe5` escapes. */
  readonly readable: boolean;
  /** Oldest first, and shared by all clients. */
  readonly history: readonly string[];
  readonly script: Script;
}

const HISTORY_ENTRIES = 500;
/** Longer texts last for the visit only, as the browser gives this store a few megabytes in all. */
const STORED_ENTRY_LENGTH = 2000;
export const STORED_SCRIPT_LENGTH = 500_000;
const HAS_PASSWORD = /\b(auth|requirepass|setuser)\b/i;

const NO_SCRIPT: Script = { text: '', dialect: 'commands' };

export const useSettings = create<Settings>()(
  persist((): Settings => ({ readable: true, history: [], script: NO_SCRIPT }), {
    name: 'keyscope:console',
    partialize: ({ readable, history, script }) => ({
      readable,
      history: history.filter((entry) => entry.length <= STORED_ENTRY_LENGTH && !HAS_PASSWORD.test(entry)),
      script: script.text.length <= STORED_SCRIPT_LENGTH ? script : NO_SCRIPT,
    }),
  }),
);

export function remember(entry: string): void {
  useSettings.setState(({ history }) => ({
    history: (history.at(-1) === entry ? history : [...history, entry]).slice(-HISTORY_ENTRIES),
  }));
}
