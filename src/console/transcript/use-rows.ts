import { useEffect, useMemo, useState } from 'react';
import type { Entry } from '../../workspace/state.ts';
import { useSettings } from '../settings.ts';
import type { Terminal } from '../terminal.ts';

/** An entry, or one block of an unfolded reply. */
export type Row = Entry | { readonly kind: 'block'; readonly id: string; readonly text: string };

export interface Rows {
  readonly rows: readonly Row[];
  readonly isUnfolded: (row: Row) => boolean;
}

/** The transcript's rows. The worker prints a long reply, so an entry stays folded until its blocks arrive. */
export function useRows(terminal: Terminal, entries: readonly Entry[], unfolded: readonly Entry[]): Rows {
  const readable = useSettings((settings) => settings.readable);
  const [blocks, setBlocks] = useState<ReadonlyMap<Row, Row[]>>(new Map());
  useEffect(() => {
    let current = true;
    const blocksOf = async (entry: Entry): Promise<[Row, Row[]]> => [
      entry,
      (await terminal.calls.unfold(entry, readable)).map((text, i) => ({
        kind: 'block',
        id: `${entry.id}.${i}`,
        text,
      })),
    ];
    void Promise.all(unfolded.map(blocksOf)).then((found) => current && setBlocks(new Map(found)));
    return () => {
      current = false;
    };
  }, [terminal, unfolded, readable]);
  const rows = useMemo(
    () => (blocks.size === 0 ? entries : entries.flatMap((entry) => [entry as Row].concat(blocks.get(entry) ?? []))),
    [entries, blocks],
  );
  return { rows, isUnfolded: (row) => blocks.has(row) };
}
