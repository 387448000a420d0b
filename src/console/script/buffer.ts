import { create } from 'zustand';
import { createJSONStorage, persist, type PersistStorage } from 'zustand/middleware';
import { foldFor, unfolded, unfoldedLength } from '../editor/folds.ts';
import type { Dialect } from '../language/analyse.ts';

export interface Script {
  /** As the editor shows it, with a label for each fold. */
  readonly text: string;
  readonly dialect: Dialect;
  readonly fileName?: string;
}

const STORED_SCRIPT_LENGTH = 500_000;

const EMPTY: Script = { text: '', dialect: 'commands' };

export function isKept(text: string): boolean {
  return unfoldedLength(text) <= STORED_SCRIPT_LENGTH;
}

/** A label means nothing on the next visit, so what it stands for is stored in its place. */
function unfolding(storage: PersistStorage<Script>): PersistStorage<Script> {
  let writes = 0;
  return {
    ...storage,
    async setItem(name, { state, version }) {
      const write = ++writes;
      const whole = unfolded(state.text);
      const text = typeof whole === 'string' ? whole : await (await whole).text();
      if (write === writes) storage.setItem(name, { state: { ...state, text }, version });
    },
  };
}

const storage = createJSONStorage<Script>(() => localStorage);

/** Stored apart from the history, so that a command run in another tab does not write an older script over it. */
export const useScript = create<Script>()(
  persist(() => EMPTY, {
    name: 'keyscope:script',
    storage: storage && unfolding(storage),
    partialize: (script) => (isKept(script.text) ? script : EMPTY),
    merge(stored) {
      const script = { ...EMPTY, ...(stored as Script | undefined) };
      return { ...script, text: foldFor('script', script.text, 'kept') ?? script.text };
    },
  }),
);
