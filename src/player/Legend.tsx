import type { ReactNode } from 'react';
import { useMessages, useText } from '../i18n/index.ts';
import type { LegendItem } from '../views/kit/view.ts';
import { useWorkspace } from '../workspace/context.ts';
import { messages } from './messages.ts';
import styles from './Vitals.module.css';

export function Legend({ items }: { readonly items: readonly LegendItem[] }): ReactNode {
  const t = useMessages(messages);
  const text = useText();
  const workspace = useWorkspace();
  return (
    <ul className={styles.legend} aria-label={t.legend}>
      {items.map(({ tone = 'plain', state, label, part }) => (
        <li
          key={label.en}
          onPointerEnter={() => workspace.highlight(part)}
          onPointerLeave={() => workspace.highlight(undefined)}
        >
          <svg width={20} height={16} aria-hidden className={`mark tone-${tone} is-${state ?? 'idle'}`}>
            <rect className="body" x={2} y={3} width={15} height={11} rx={3} />
            {state === 'written' && <circle className="badge" cx={16} cy={4} r={3} />}
          </svg>
          {text(label)}
        </li>
      ))}
    </ul>
  );
}
