import type { ReactNode } from 'react';
import { useMessages } from '../../i18n/index.ts';
import { useEngineQuery } from '../../workspace/context.ts';
import { messages } from '../messages.ts';
import { useStepRun, useStepState } from '../step-run.ts';
import { WidgetCard } from './WidgetCard.tsx';

/** One of the lesson's little applications, live from the keyspace. */
export function App({ name }: { readonly name: string }): ReactNode {
  const { attempt } = useStepRun();
  const story = useStepState((state) => state.story);
  const widget = useEngineQuery(() => attempt.lesson.apps![name](attempt.probe), [name, story]);
  return widget && <WidgetCard widget={widget} />;
}

export function Database(): ReactNode {
  const t = useMessages(messages);
  const { database, databaseReads } = useStepState(({ story }) => story);
  const figures = databaseReads > 0 ? [{ label: t.databaseReads, value: `${databaseReads}` }] : undefined;
  return (
    <WidgetCard
      widget={{ kind: 'table', title: t.database, columns: [t.row, t.value], rows: Object.entries(database), figures }}
    />
  );
}
