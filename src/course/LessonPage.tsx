import type { MDXContent } from 'mdx/types';
import { use, useEffect, useState, type ReactNode } from 'react';
import { CATALOGUE, loadLesson, type Listing } from '../../lessons/catalogue.ts';
import type { Lesson } from '../../lessons/kit/lesson.ts';
import { Notice } from '../app/Notice.tsx';
import type { PageProps } from '../app/router.ts';
import { Workbench } from '../app/Workbench.tsx';
import { useLanguage, useMessages, type Language } from '../i18n/index.ts';
import { WorkspaceContext } from '../workspace/context.ts';
import { LessonPane, RECAP } from './LessonPane.tsx';
import { messages } from './messages.ts';
import { noteProgress, useProgress } from './progress.ts';
import { StepRun, StepRunContext } from './step-run.ts';

const TEXTS = import.meta.glob<MDXContent>('../../lessons/*/*/*.mdx', { import: 'default' });
const PANE_WIDTH = 460;

const loads = new Map<string, Promise<[Lesson, MDXContent]>>();

/** `use` needs the same promise on every render. */
function load(listing: Listing, language: Language): Promise<[Lesson, MDXContent]> {
  const path = `../../lessons/${listing.track}/${listing.id}/${language}.mdx`;
  if (!loads.has(path)) loads.set(path, Promise.all([loadLesson(listing), TEXTS[path]()]));
  return loads.get(path)!;
}

/** A new object asks for a new start. */
interface Visit {
  readonly index: number;
  readonly solve?: boolean;
}

/** The last step stays on screen until the next is ready. */
function useRun(lesson: Lesson, visit: Visit): StepRun | undefined {
  const [run, setRun] = useState<StepRun>();
  useEffect(() => {
    let left = false;
    void StepRun.open(lesson, visit.index).then((opened) => {
      if (left) return opened.workspace.close();
      setRun(opened);
      return visit.solve ? opened.solve() : undefined;
    });
    return () => {
      left = true;
    };
  }, [lesson, visit]);
  useEffect(() => () => run?.workspace.close(), [run]);
  return run;
}

function OpenLesson({ listing }: { readonly listing: Listing }): ReactNode {
  const t = useMessages(messages);
  const [lesson, Content] = use(load(listing, useLanguage()));
  const saved = useProgress((all) => all[listing.id]?.step);
  const last = lesson.steps.length - 1;
  const [visit, setVisit] = useState<Visit>(() => ({
    index:
      saved === RECAP
        ? last
        : Math.max(
            0,
            lesson.steps.findIndex(({ id }) => id === saved),
          ),
  }));
  const run = useRun(lesson, visit);
  useEffect(() => noteProgress(listing.id, {}), [listing]);
  if (!run) return null;

  const goTo = (index: number): void => {
    noteProgress(listing.id, { step: lesson.steps[index]?.id ?? RECAP });
    if (index <= last && index !== visit.index) setVisit({ index });
  };
  const pane = (
    <LessonPane
      listing={listing}
      Content={Content}
      atRecap={saved === RECAP}
      onGoTo={goTo}
      onRestart={(solve) => setVisit({ index: visit.index, solve })}
    />
  );
  return (
    <WorkspaceContext value={run.workspace}>
      <StepRunContext value={run}>
        <Workbench key={run.id} side={{ label: t.lesson, content: pane, width: PANE_WIDTH, first: true }} />
      </StepRunContext>
    </WorkspaceContext>
  );
}

export default function LessonPage({ params }: PageProps): ReactNode {
  const t = useMessages(messages);
  const listing = CATALOGUE.find(({ id }) => id === params.id);
  if (listing) return <OpenLesson key={listing.id} listing={listing} />;
  return (
    <Notice text={t.unknown}>
      <a href="#/lessons">{t.allLessons}</a>
    </Notice>
  );
}
