import { toText, utf8 } from '@keyscope/engine/base/bytes';
import { nameFilter } from '@keyscope/engine/base/glob';
import { Pause, Play } from 'lucide-react';
import { memo, useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { stateOf } from '../console/client-state.ts';
import { Highlighted, Sentence } from '../console/Highlighted.tsx';
import { messages as consoleMessages } from '../console/messages.ts';
import { useFollowEnd } from '../console/transcript/use-follow-end.ts';
import { Button } from '../design/Button.tsx';
import { TextInput } from '../design/Field.tsx';
import { formatCount } from '../i18n/format.ts';
import { useMessages } from '../i18n/index.ts';
import styles from './Live.module.css';
import type { Live } from './live.ts';
import { messages } from './messages.ts';
import type { Row } from './news.ts';

interface Props {
  readonly live: Live;
}

function Status({ live }: Props): ReactNode {
  const t = useMessages(messages);
  const { link, port, answered } = useStore(live.store);
  return (
    <div className={styles.status} data-link={link}>
      <p role="status">{link === 'up' ? t.listening(port) : <Sentence text={t.links[link]} />}</p>
      {link === 'up' && <span className={styles.count}>{t.answered(answered)}</span>}
      {link === 'held' && (
        <Button variant="primary" onClick={() => void live.accept()}>
          {t.accept}
        </Button>
      )}
    </div>
  );
}

function Visitors({ live }: Props): ReactNode {
  const t = useMessages(messages);
  const words = useMessages(consoleMessages);
  const visitors = useStore(live.store, (state) => state.visitors);
  return (
    visitors.length > 0 && (
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls
      <ul aria-label={t.clients} tabIndex={0} className={styles.visitors}>
        {visitors.map(({ address, status, library, commands }) => (
          <li key={address}>
            <span className={styles.client}>#{status.id}</span>
            <span className={styles.name}>{toText(status.name || library)}</span>
            <span className={styles.address}>{address}</span>
            <span className={styles.state}>{stateOf(status, words)}</span>
            <span className={styles.count}>{formatCount(commands)}</span>
          </li>
        ))}
      </ul>
    )
  );
}

const RowView = memo(function RowView({ live, row }: Props & { readonly row: Row }): ReactNode {
  const t = useMessages(messages);
  const { blocked } = useMessages(consoleMessages);
  const content = (
    <>
      <span className={styles.client}>#{row.clientId}</span>
      {row.command !== undefined && (
        <span className={styles.command}>
          <Highlighted text={row.command} />
        </span>
      )}
      <span className={styles.reply} data-failed={row.failed || undefined}>
        {row.command === undefined && '← '}
        {row.reply ?? blocked}
      </span>
    </>
  );
  return (
    <>
      {row.skipped > 0 && <p className={styles.skipped}>{t.skipped(row.skipped)}</p>}
      {row.keys.length > 0 ? (
        <button type="button" className={styles.row} onClick={() => void live.show(row)}>
          {content}
        </button>
      ) : (
        <div className={styles.row}>{content}</div>
      )}
    </>
  );
});

function Rows({ live }: Props): ReactNode {
  const t = useMessages(messages);
  const rows = useStore(live.store, (state) => state.rows);
  const filter = useStore(live.store, (state) => state.filter);
  const port = useStore(live.store, (state) => state.port);
  const scroller = useRef<HTMLDivElement>(null);
  useFollowEnd(scroller);
  const passes = nameFilter(utf8(filter));
  const shown = rows.filter((row) => filter === '' || row.filter === utf8(filter) || row.keys.some(passes));
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls
    <div ref={scroller} role="log" aria-label={t.traffic} aria-live="off" tabIndex={0} className={styles.rows}>
      <div>
        {shown.map((row) => (
          <RowView key={row.id} live={live} row={row} />
        ))}
        {shown.length === 0 && port > 0 && (
          <p className={styles.hint}>
            <Sentence text={filter === '' ? t.waiting(port) : t.noMatch} />
          </p>
        )}
      </div>
    </div>
  );
}

/** The outside clients, and their commands as they go by. */
export function Traffic({ live }: Props): ReactNode {
  const t = useMessages(messages);
  const filter = useStore(live.store, (state) => state.filter);
  const paused = useStore(live.store, (state) => state.paused);
  const sampling = useStore(live.store, (state) => state.sampling);
  const note = paused ? t.paused : sampling && t.sampling[sampling];
  return (
    <>
      <Status live={live} />
      <Visitors live={live} />
      <div className={styles.controls}>
        <TextInput
          type="search"
          aria-label={t.filter}
          placeholder={t.filter}
          value={filter}
          onChange={(event) => live.change({ filter: event.target.value })}
        />
        <Button icon={paused ? Play : Pause} onClick={() => live.change({ paused: !paused })}>
          {paused ? t.resume : t.pause}
        </Button>
      </div>
      <Rows live={live} />
      <p role="status" className={styles.note}>
        {note}
      </p>
    </>
  );
}
