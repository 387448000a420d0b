import type { ReactNode } from 'react';
import { useMessages, useText } from '../i18n/index.ts';
import { PAGES } from './catalogue.ts';
import { Sheet } from './frame/LabPage.tsx';
import styles from './IndexPage.module.css';
import { messages } from './messages.ts';

export default function IndexPage(): ReactNode {
  const t = useMessages(messages);
  const text = useText();
  return (
    <Sheet title={t.title} summary={t.summary}>
      <ul className={styles.cards}>
        {Object.values(PAGES).map(({ path, title, question, summary, sketch }) => (
          <li key={path}>
            <a href={`#${path}`}>
              <svg viewBox="0 0 120 48" aria-hidden>
                <path d={sketch[1]} />
                <path d={sketch[0]} />
              </svg>
              <small>{text(title)}</small>
              <h2>{text(question)}</h2>
              <p>{text(summary)}</p>
            </a>
          </li>
        ))}
      </ul>
    </Sheet>
  );
}
