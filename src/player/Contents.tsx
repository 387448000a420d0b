/** A key's other side: what a client sees of it, a page at a time. */
import type { KeySummary } from '@keyscope/engine/inspect/key-summary';
import type { Row } from '@keyscope/engine/types/value';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { IconButton } from '../design/Button.tsx';
import { useMessages } from '../i18n/index.ts';
import { show } from '../views/kit/text.ts';
import { useEngineQuery } from '../workspace/context.ts';
import styles from './Contents.module.css';
import { messages } from './messages.ts';

const PAGE_ROWS = 60;

type Column = keyof typeof messages.en.columns;

const COLUMNS: Partial<Record<KeySummary['type'], readonly Column[]>> = {
  hash: ['field', 'value'],
  zset: ['rank', 'member', 'score'],
  stream: ['id', 'fields'],
  array: ['index', 'value'],
  vectorset: ['element', 'vector'],
};

interface PageProps {
  readonly subject: KeySummary;
  readonly rows: readonly Row[];
  /** The index of the first row. */
  readonly start: number;
}

function Table({
  columns,
  rows,
  start,
}: Omit<PageProps, 'subject'> & { readonly columns: readonly Column[] }): ReactNode {
  const t = useMessages(messages);
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column}>{t.columns[column]}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => {
          const cells = [...(columns[0] === 'rank' ? [`${start + index}`] : []), ...row.map(show)];
          return (
            <tr key={index}>
              {columns.map((column, at) => (
                <td key={column}>{cells[at]}</td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Page({ subject: { type, length }, rows, start }: PageProps): ReactNode {
  const t = useMessages(messages);
  const columns = COLUMNS[type];
  if (columns) return <Table columns={columns} rows={rows} start={start} />;
  if (type === 'string') return <p className={styles.string}>{rows.flat().map(show).join('')}</p>;
  const placeOf = (index: number): string =>
    [index, index === 0 && t.head, index === length - 1 && t.tail].filter((part) => part !== false).join(' · ');
  return (
    <ul className={styles.items} data-type={type}>
      {rows.map(([item], index) => (
        <li key={index}>
          {type === 'list' && <small>{placeOf(start + index)}</small>}
          {show(item)}
        </li>
      ))}
    </ul>
  );
}

export function Contents({ subject }: { readonly subject: KeySummary }): ReactNode {
  const t = useMessages(messages);
  const [cursors, setCursors] = useState([0]);
  const cursor = cursors.at(-1)!;
  const page = useEngineQuery(
    async ({ inspect }) => ({ start: cursor, ...(await inspect.rows(subject.db, subject.key, cursor, PAGE_ROWS)) }),
    [cursor],
  );
  const next = page?.next;
  return (
    <>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls */}
      <div className={styles.contents} role="group" aria-label={t.rows} tabIndex={0}>
        {page?.rows && <Page subject={subject} rows={page.rows} start={page.start} />}
      </div>
      {(cursors.length > 1 || next !== undefined) && (
        <div className={styles.pager}>
          <IconButton
            icon={ChevronLeft}
            label={t.previousPage}
            disabled={cursors.length === 1}
            onClick={() => setCursors(cursors.slice(0, -1))}
          />
          {t.total(subject.length)}
          <IconButton
            icon={ChevronRight}
            label={t.nextPage}
            disabled={next === undefined}
            onClick={() => setCursors([...cursors, next!])}
          />
        </div>
      )}
    </>
  );
}
