import type { Input } from '@keyscope/engine/history/input';
import { unpackJournal } from '../worker/packed.ts';
import { useEngineQuery } from '../workspace/context.ts';

/** Looks up the journal's inputs from one place to another, both included, once they have been unpacked. */
export function useInputs(first: number, last: number): (place: number) => Input | undefined {
  const held = useEngineQuery(
    async (workspace) => {
      const { from, journal } = workspace.journal.covering(first, last + 1);
      return { from, inputs: await unpackJournal(journal) };
    },
    [first, last],
  );
  return (place) => held?.inputs[place - held.from];
}
