import type { Input } from '@keyscope/engine/history/input';
import { lineText } from '../workspace/lines.ts';
import type { SavedWorkspace } from './format.ts';

function asText(inputs: readonly Input[]): string[] {
  return inputs.flatMap((input) => (input.kind === 'command' ? [lineText(input)] : []));
}

/**
 * A journal is only sure to give the same state on the engine that it ran on. On another, the workspace starts from
 * its latest snapshot, and what came before that is kept as text.
 */
export function forEngine(saved: SavedWorkspace, engine: string): SavedWorkspace {
  const { latest, journal, position, earlier } = saved;
  if (saved.engine === engine) return saved;
  if (!latest || latest.position > position) return { ...saved, engine };
  return {
    ...saved,
    engine,
    origin: latest.origin,
    journal: journal.slice(latest.position),
    position: position - latest.position,
    latest: undefined,
    earlier: earlier.concat(asText(journal.slice(0, latest.position))),
  };
}
