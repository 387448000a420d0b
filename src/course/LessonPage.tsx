import type { MDXContent } from 'mdx/types';
import { use, useEffect, useState, type ReactNode } from 'react';
import { CATALOGUE, loadLesson, type Listing } from '../../lessons/catalogue.ts';
import type { Lesson } from '../../lessons/kit/lesson.ts';
import { Notice } from '../app/Notice.tsx';
import type { PageProps } from '../app/router.ts';
import { Workbench } from '../app/Workbench.tsx';
import { useLanguage, useMessages, type Language } from '../i18n/index.ts';
import { useWorkspace, WorkspaceContext } from '../workspace/context.ts';
import type * as CourseCalls from './course.calls.ts';
import type { StepStart } from './course.calls.ts';
import { LessonPane, RECAP } from './LessonPane.tsx';
import { messages } from './messages.ts';
import { note, useNotes } from './progress.ts';
import { StepRunContext } from './step-run.ts';
import { useOpenStep } from './use-open-step.ts';

const TEXTS = import.meta.glob<MDXContent>('../../lessons/*/*/*.mdx', { import: 'default' });
const PANE_WIDTH = 460;

const loads = new Map<string, Promise<[Lesson, MDXContent]>>();

/** `use` needs the same promise on every render. */
function load(listing: Listing, language: Language): Promise<[Lesson, MDXContent]> {
  const path = `../../lessons/${listing.track}/${listing.id}/${language}.mdx`;
  if (!loads.has(path)) loads.set(path, Promise.all([loadLesson(listing), TEXTS[path]()]));
  return loads.get(path)!;
}

interface OpenLessonProps {
  readonly listing: Listing;
  readonly lesson: Lesson;
  readonly Content: MDXContent;
  readonly start: StepStart & { readonly index: number };
  readonly atRecap: boolean;
}

function OpenLesson({ listing, lesson, Content, start, atRecap }: OpenLessonProps): ReactNode {
  const t = useMessages(messages);
  const { run, restart } = useOpenStep(listing, lesson, start);
  if (!run) return null;
  const goTo = (index: number): void => note(listing.id, () => ({ open: lesson.steps[index]?.id ?? RECAP }));
  const pane = <LessonPane listing={listing} Content={Content} atRecap={atRecap} onGoTo={goTo} onRestart={restart} />;
  return (
    <WorkspaceContext value={run.workspace}>
      <StepRunContext value={run}>
        <Workbench key={run.id} side={{ label: t.lesson, content: pane, width: PANE_WIDTH, first: true }} />
      </StepRunContext>
    </WorkspaceContext>
  );
}

function KnownLesson({ listing }: { readonly listing: Listing }): ReactNode {
  const sandbox = useWorkspace();
  const [lesson, Content] = use(load(listing, useLanguage()));
  const { open } = useNotes(listing.id);
  // The recap is read beside the challenge's keyspace.
  const index =
    open === RECAP
      ? lesson.steps.length - 1
      : Math.max(
          0,
          lesson.steps.findIndex(({ id }) => id === open),
        );
  const [start, setStart] = useState<OpenLessonProps['start']>();
  useEffect(() => {
    let wanted = true;
    note(listing.id, () => ({}));
    void sandbox
      .calls<typeof CourseCalls>('course')
      .startOf(listing, index)
      .then((found) => wanted && setStart({ ...found, index }));
    return () => {
      wanted = false;
    };
  }, [sandbox, listing, index]);
  return (
    start && <OpenLesson listing={listing} lesson={lesson} Content={Content} start={start} atRecap={open === RECAP} />
  );
}

export default function LessonPage({ params }: PageProps): ReactNode {
  const t = useMessages(messages);
  const listing = CATALOGUE.find(({ id }) => id === params.id);
  if (listing) return <KnownLesson key={listing.id} listing={listing} />;
  return (
    <Notice text={t.unknown}>
      <a href="#/lessons">{t.allLessons}</a>
    </Notice>
  );
}
