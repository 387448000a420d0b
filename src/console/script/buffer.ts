import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { Dialect } from '../language/analyse.ts';

export interface Script {
  readonly text: string;
  readonly dialect: Dialect;
  readonly fileName?: string;
}

export const STORED_SCRIPT_LENGTH = 500_000;

const EMPTY: Script = { text: '', dialect: 'commands' };

/** Stored apart from the history, so that a command run in another tab does not write an older script over it. */
export const useScript = create<Script>()(
  persist(() => EMPTY, {
    name: 'keyscope:script',
    partialize: (script) => (script.text.length <= STORED_SCRIPT_LENGTH ? script : EMPTY),
  }),
);
