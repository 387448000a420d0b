import { BookOpen, ChevronLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { CATALOGUE } from '../../../lessons/catalogue.ts';
import { useMessages, useText } from '../../i18n/index.ts';
import { PAGES, type PageId } from '../catalogue.ts';
import { messages } from '../messages.ts';
import styles from './LabPage.module.css';

interface SheetProps {
  readonly above?: ReactNode;
  readonly title: string;
  readonly summary: string;
  readonly children: ReactNode;
}

export function Sheet({ above, title, summary, children }: SheetProps): ReactNode {
  return (
    <div className={styles.sheet}>
      <header>
        {above}
        <h1>{title}</h1>
        <p>{summary}</p>
      </header>
      {children}
    </div>
  );
}

interface LabPageProps {
  readonly id: PageId;
  /** Chooses between a lab's experiments. */
  readonly switcher?: ReactNode;
  readonly children: ReactNode;
}

/** A lab's heading, the way back, and the lessons that name it. */
export function LabPage({ id, switcher, children }: LabPageProps): ReactNode {
  const t = useMessages(messages);
  const text = useText();
  const { title, question, summary } = PAGES[id];
  const lessons = CATALOGUE.filter(({ labs }) => labs?.some((lab) => lab === id));
  const trail = (
    <div className={styles.trail}>
      <a href="#/labs">
        <ChevronLeft aria-hidden />
        {t.title}
      </a>
      <span aria-hidden>/</span>
      {text(title)}
    </div>
  );
  return (
    <Sheet key={id} above={trail} title={text(question)} summary={text(summary)}>
      {switcher && <div className={styles.switcher}>{switcher}</div>}
      {children}
      {lessons.length > 0 && (
        <nav aria-label={t.lessons} className={styles.lessons}>
          <h2>{t.lessons}</h2>
          {lessons.map((lesson) => (
            <a key={lesson.id} href={`#/lessons/${lesson.id}`}>
              <BookOpen aria-hidden />
              {text(lesson.title)}
            </a>
          ))}
        </nav>
      )}
    </Sheet>
  );
}

interface PanelProps {
  readonly title: string;
  /** How to read it. */
  readonly note?: string;
  readonly tools?: ReactNode;
  readonly children?: ReactNode;
}

export function Panel({ title, note, tools, children }: PanelProps): ReactNode {
  return (
    <section className={styles.panel} aria-label={title}>
      <header>
        <div>
          <h2>{title}</h2>
          {note && <p>{note}</p>}
        </div>
        {tools}
      </header>
      {children}
    </section>
  );
}

/** Panels side by side where there is room. */
export function PanelRow({ children }: { readonly children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}
