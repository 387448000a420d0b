import type { ReactNode } from 'react';
import { useMessages } from '../../i18n/index.ts';
import { Segments } from '../frame/controls.tsx';
import { LabPage } from '../frame/LabPage.tsx';
import { useSettings } from '../frame/use-settings.ts';
import { messages } from './messages.ts';
import { Objects } from './Objects.tsx';
import { SETTINGS } from './settings.ts';
import { Visitors } from './Visitors.tsx';

export default function MemoryPage(): ReactNode {
  const t = useMessages(messages);
  const settings = useSettings(SETTINGS);
  const View = settings.values.view === 'objects' ? Objects : Visitors;
  return (
    <LabPage id="memory" switcher={<Segments label={t.view} names={t.views} {...settings.bind('view')} />}>
      <View {...settings} />
    </LabPage>
  );
}
