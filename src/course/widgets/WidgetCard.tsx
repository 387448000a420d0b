import type { CSSProperties, ReactNode } from 'react';
import type { Widget } from '../../../lessons/kit/widgets.ts';
import { clamp } from '../../design/clamp.ts';
import { formatCount } from '../../i18n/format.ts';
import { useMessages } from '../../i18n/index.ts';
import { messages } from '../messages.ts';
import { useLabel } from '../text/label.ts';
import styles from './WidgetCard.module.css';

type Props<Kind extends Widget['kind']> = { readonly widget: Extract<Widget, { kind: Kind }> };

const MOST_ROWS = 12;
const MOST_ITEMS = 60;

function Rest({ total, shown }: { readonly total: number; readonly shown: number }): ReactNode {
  const t = useMessages(messages);
  return (
    (total === 0 || total > shown) && <p className={styles.rest}>{total === 0 ? t.empty : t.andMore(total - shown)}</p>
  );
}

function Table({ widget: { columns, rows } }: Props<'table'>): ReactNode {
  const label = useLabel();
  return (
    <>
      <table>
        <thead>
          <tr>
            {columns.map((column, i) => (
              <th key={i}>{label(column)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, MOST_ROWS).map((row, i) => (
            <tr key={i}>
              {row.map((cell, j) => (
                <td key={j}>{label(cell)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <Rest total={rows.length} shown={MOST_ROWS} />
    </>
  );
}

function Bars({ widget: { rows, first } }: Props<'bars'>): ReactNode {
  const label = useLabel();
  const shown = rows.slice(0, MOST_ROWS);
  const largest = Math.max(1, ...shown.map(({ amount }) => amount).filter(Number.isFinite));
  return (
    <>
      <ol className={styles.bars}>
        {shown.map((row, i) => (
          <li key={i} data-tone={row.tone} style={{ '--share': clamp(row.amount / largest, 0, 1) } as CSSProperties}>
            {first !== undefined && <small>{first + i}</small>}
            <span>{label(row.label)}</span>
            <b>{formatCount(row.amount)}</b>
          </li>
        ))}
      </ol>
      <Rest total={rows.length} shown={MOST_ROWS} />
    </>
  );
}

function Grid({ widget: { columns, headings = [], cells } }: Props<'grid'>): ReactNode {
  const label = useLabel();
  return (
    <div className={styles.grid} style={{ '--columns': columns } as CSSProperties}>
      {headings.map((heading, i) => (
        <small key={i}>{label(heading)}</small>
      ))}
      {cells.map((cell, i) => (
        <span key={i} data-tone={cell ? (cell.tone ?? 'plain') : undefined}>
          {cell && label(cell.label)}
        </span>
      ))}
    </div>
  );
}

function Lanes({ widget: { lanes } }: Props<'lanes'>): ReactNode {
  const label = useLabel();
  return (
    <dl className={styles.lanes}>
      {lanes.map((lane, i) => (
        <div key={i}>
          <dt>{label(lane.label)}</dt>
          <dd>
            {lane.items.slice(0, MOST_ITEMS).map((item, j) => (
              <span key={j} data-tone={item.tone ?? 'plain'}>
                {label(item.label)}
              </span>
            ))}
            <Rest total={lane.items.length} shown={MOST_ITEMS} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function WidgetCard({ widget }: { readonly widget: Widget }): ReactNode {
  const label = useLabel();
  return (
    <figure className={styles.card} data-widget={widget.kind}>
      <figcaption>{label(widget.title)}</figcaption>
      {widget.kind === 'table' && <Table widget={widget} />}
      {widget.kind === 'bars' && <Bars widget={widget} />}
      {widget.kind === 'grid' && <Grid widget={widget} />}
      {widget.kind === 'lanes' && <Lanes widget={widget} />}
      {widget.figures && (
        <dl className={styles.figures}>
          {widget.figures.map((figure, i) => (
            <div key={i} data-tone={figure.tone}>
              <dt>{label(figure.label)}</dt>
              <dd>{label(figure.value)}</dd>
            </div>
          ))}
        </dl>
      )}
    </figure>
  );
}
