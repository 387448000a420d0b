import { ArrowLeft, ArrowRight, Check, FlaskConical } from 'lucide-react';
import type { MDXContent } from 'mdx/types';
import type { ReactNode } from 'react';
import { CATALOGUE, type Listing } from '../../lessons/catalogue.ts';
import { useMessages, useText } from '../i18n/index.ts';
import { Checklist } from './Checklist.tsx';
import styles from './LessonPane.module.css';
import { messages } from './messages.ts';
import { useNotes } from './progress.ts';
import { useStepRun, useStepState } from './step-run.ts';
import { COMPONENTS, OpenStepContext } from './text/components.tsx';
import { MoreBelow } from './text/MoreBelow.tsx';
import { TimeLineOf } from './text/ScriptBlock.tsx';
import prose from './text/prose.module.css';

export const RECAP = 'recap';

interface LessonPaneProps {
  readonly listing: Listing;
  readonly Content: MDXContent;
  readonly atRecap: boolean;
  /** One past the last step is the recap. */
  readonly onGoTo: (index: number) => void;
  readonly onRestart: (solve: boolean) => void;
}

function Stepper({ listing, atRecap, onGoTo }: Pick<LessonPaneProps, 'listing' | 'atRecap' | 'onGoTo'>): ReactNode {
  const t = useMessages(messages);
  const { lesson, index } = useStepRun().attempt;
  const { done } = useNotes(listing.id);
  const count = lesson.steps.length;
  return (
    <nav aria-label={t.steps} className={styles.stepper}>
      {lesson.steps.map(({ id }, i) => {
        const isDone = done?.includes(id);
        const name = i === count - 1 ? t.challenge : undefined;
        return (
          <button
            key={id}
            type="button"
            aria-label={name ?? (isDone ? t.stepDone(i + 1) : t.step(i + 1))}
            aria-current={!atRecap && i === index ? 'step' : undefined}
            data-done={isDone || undefined}
            onClick={() => onGoTo(i)}
          >
            {isDone ? <Check aria-hidden /> : !name && i + 1}
            {name}
          </button>
        );
      })}
      <button type="button" aria-current={atRecap ? 'step' : undefined} onClick={() => onGoTo(count)}>
        {t.recap}
      </button>
    </nav>
  );
}

function Onwards({ listing }: { readonly listing: Listing }): ReactNode {
  const t = useMessages(messages);
  const text = useText();
  const next: Listing | undefined = CATALOGUE[CATALOGUE.indexOf(listing) + 1];
  return (
    <footer className={styles.onwards}>
      {listing.labs?.map((lab) => (
        <a key={lab} href={`#/labs/${lab}`} title={t.labs} className={styles.lab}>
          <FlaskConical aria-hidden />
          {t.labNames[lab]}
        </a>
      ))}
      <a href={next ? `#/lessons/${next.id}` : '#/lessons'} className={styles.nextLesson}>
        <span>
          {next && <small>{t.nextLesson}</small>}
          {next ? text(next.title) : t.allLessons}
        </span>
        <ArrowRight aria-hidden />
      </a>
    </footer>
  );
}

export function LessonPane({ listing, Content, atRecap, onGoTo, onRestart }: LessonPaneProps): ReactNode {
  const t = useMessages(messages);
  const text = useText();
  const { step, index } = useStepRun().attempt;
  const checked = useStepState((state) => state.checked);
  const solved = useStepState((state) => state.solved);
  const open = atRecap ? RECAP : step.id;
  return (
    <div className={styles.pane} data-lesson={listing.id} data-step={open} data-idle={checked}>
      <header className={styles.header}>
        <a href="#/lessons" aria-label={t.allLessons} title={t.allLessons}>
          <ArrowLeft aria-hidden />
        </a>
        <h1>{text(listing.title)}</h1>
      </header>
      <Stepper listing={listing} atRecap={atRecap} onGoTo={onGoTo} />
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it */}
      <article key={open} className={prose.prose} tabIndex={0}>
        <OpenStepContext value={open}>
          <Content components={COMPONENTS} />
        </OpenStepContext>
        {!atRecap && solved && <TimeLineOf script={step.solution ?? ''} />}
        <MoreBelow />
      </article>
      {atRecap ? <Onwards listing={listing} /> : <Checklist onNext={() => onGoTo(index + 1)} onRestart={onRestart} />}
    </div>
  );
}
