import { lazy, type ComponentType, type ReactNode } from 'react';
import { Notice } from '../app/Notice.tsx';
import type { PageProps } from '../app/router.ts';
import { useMessages } from '../i18n/index.ts';
import { messages } from './messages.ts';

/** A lab is a folder whose `Page.tsx` exports its page by default. */
const LABS = new Map(
  Object.entries(import.meta.glob<{ default: ComponentType }>('./*/Page.tsx')).map(([path, load]) => [
    path.split('/')[1],
    { Page: lazy(load) },
  ]),
);

export default function LabRoute({ params }: PageProps): ReactNode {
  const t = useMessages(messages);
  const lab = LABS.get(params.id!);
  if (lab) return <lab.Page />;
  return (
    <Notice text={t.unknown}>
      <a href="#/labs">{t.all}</a>
    </Notice>
  );
}
