import { EMPTY, utf8 } from '@keyscope/engine/base/bytes';
import type { KeyQuery, KeyRow } from '@keyscope/engine/inspect/key-tree';
import { ArrowDownWideNarrow, ChevronDown } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button, IconButton } from '../design/Button.tsx';
import { TextInput } from '../design/Field.tsx';
import { Menu, MenuItem, MenuLabel, MenuSeparator } from '../design/Menu.tsx';
import { useMessages } from '../i18n/index.ts';
import { useTrailingState, useWorkspace } from '../workspace/context.ts';
import styles from './KeyList.module.css';
import { KeyTree } from './KeyTree.tsx';
import { messages } from './messages.ts';
import { ServerSummary } from './ServerSummary.tsx';
import { useListing } from './use-listing.ts';

const FIRST_QUERY: KeyQuery = { filter: EMPTY, sort: 'name', flat: false, opened: new Map(), limits: new Map() };

/** The active client's database, until the user picks another here. */
function useDatabase(): [number, (db: number) => void] {
  const selected = useTrailingState(
    ({ clients, activeClient }) => clients.find(({ name }) => name === activeClient)?.status.db ?? 0,
  );
  const [choice, setChoice] = useState({ db: selected, selected });
  if (choice.selected !== selected) setChoice({ db: selected, selected });
  return [choice.db, (db) => setChoice({ db, selected })];
}

export function KeyList(): ReactNode {
  const t = useMessages(messages);
  const workspace = useWorkspace();
  const keyCounts = useTrailingState((state) => state.keyCounts);
  const [db, setDb] = useDatabase();
  const [query, setQuery] = useState(FIRST_QUERY);
  const listing = useListing(db, query);
  const total = keyCounts[db] ?? 0;
  const change = (part: Partial<KeyQuery>): void => setQuery({ ...query, ...part });

  function choose(row: KeyRow): void {
    if (row.kind === 'key') workspace.look({ kind: 'key', db: row.summary.db, key: row.summary.key });
    else if (row.kind === 'folder') change({ opened: new Map(query.opened).set(row.prefix, !row.open) });
    else change({ limits: new Map(query.limits).set(row.parent, row.shown * 2) });
  }

  return (
    <div className={styles.list}>
      <div className={styles.toolbar}>
        <Menu
          align="start"
          trigger={
            <Button variant="quiet" className={styles.database} title={t.database}>
              db{db}
              <ChevronDown aria-hidden />
            </Button>
          }
        >
          <MenuLabel>{t.database}</MenuLabel>
          {keyCounts.map((count, index) => (
            <MenuItem
              key={index}
              checked={index === db}
              hint={count > 0 ? t.count(count) : ''}
              onSelect={() => setDb(index)}
            >
              db{index}
            </MenuItem>
          ))}
        </Menu>
        <TextInput
          type="search"
          aria-label={t.filter}
          placeholder={t.filterHint}
          className={styles.filter}
          onChange={(event) => change({ filter: utf8(event.target.value), limits: new Map() })}
        />
        <Menu trigger={<IconButton icon={ArrowDownWideNarrow} label={t.arrange} />}>
          {(['name', 'memory'] as const).map((sort) => (
            <MenuItem key={sort} checked={query.sort === sort} onSelect={() => change({ sort })}>
              {t.sort[sort]}
            </MenuItem>
          ))}
          <MenuSeparator />
          <MenuItem checked={!query.flat} onSelect={() => change({ flat: !query.flat })}>
            {t.tree}
          </MenuItem>
        </Menu>
      </div>
      {listing && listing.rows.length > 0 ? (
        <KeyTree rows={listing.rows} onChoose={choose} />
      ) : (
        <p className={styles.empty}>{total === 0 ? t.empty : query.filter && t.noMatch}</p>
      )}
      <ServerSummary db={db} count={query.filter && listing ? t.matched(listing.matched, total) : t.count(total)} />
    </div>
  );
}
