import type { ReactNode } from 'react';
import { useMessages } from '../../i18n/index.ts';
import { Segments } from '../frame/controls.tsx';
import { LabPage } from '../frame/LabPage.tsx';
import { useSettings } from '../frame/use-settings.ts';
import { messages } from './messages.ts';
import { OneServer } from './OneServer.tsx';
import { SETTINGS } from './settings.ts';
import { Shards } from './Shards.tsx';

export default function LatencyPage(): ReactNode {
  const t = useMessages(messages);
  const settings = useSettings(SETTINGS);
  return (
    <LabPage id="latency" switcher={<Segments label={t.view} names={t.views} {...settings.bind('view')} />}>
      {settings.values.view === 'timeline' ? <OneServer {...settings} /> : <Shards {...settings} />}
    </LabPage>
  );
}
