import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { messages as appMessages } from '../app/messages.ts';
import { Workbench } from '../app/Workbench.tsx';
import { Sentence } from '../console/Highlighted.tsx';
import { Button } from '../design/Button.tsx';
import { Dialog } from '../design/Dialog.tsx';
import { Tab, TabList, TabPanel, Tabs } from '../design/Tabs.tsx';
import { useMessages } from '../i18n/index.ts';
import { KeyList } from '../keyspace/KeyList.tsx';
import { WorkspaceContext } from '../workspace/context.ts';
import styles from './Live.module.css';
import { Live } from './live.ts';
import { messages } from './messages.ts';
import { bridgeToken } from './token.ts';
import { Traffic } from './Traffic.tsx';

const SIDE_WIDTH = 440;

let opened: Live | undefined;

/** Clients go on being served while the user is on other pages. */
function theLive(): Live | undefined {
  return bridgeToken() === undefined ? undefined : (opened ??= new Live());
}

function Question({ live }: { readonly live: Live }): ReactNode {
  const t = useMessages(messages);
  const answer = useStore(live.store, (state) => state.answer);
  const count = useStore(live.store, (state) => state.visitors.length);
  return (
    answer && (
      <Dialog
        title={t.askTitle}
        description={t.ask(count)}
        onClose={() => answer(false)}
        actions={
          <>
            <Button onClick={() => answer(false)}>{t.keep}</Button>
            <Button variant="danger" onClick={() => answer(true)}>
              {t.disconnect}
            </Button>
          </>
        }
      />
    )
  );
}

export default function LivePage(): ReactNode {
  const t = useMessages(messages);
  const { keys } = useMessages(appMessages);
  const live = theLive();
  if (!live) {
    return (
      <p className={styles.hint}>
        <Sentence text={t.noToken} />
      </p>
    );
  }
  const content = (
    <Tabs defaultValue="traffic" className={styles.side}>
      <TabList className={styles.tabs}>
        <Tab value="traffic">{t.traffic}</Tab>
        <Tab value="keys">{keys}</Tab>
      </TabList>
      <TabPanel value="traffic" className={styles.traffic}>
        <Traffic live={live} />
      </TabPanel>
      <TabPanel value="keys" className={styles.keys}>
        <KeyList />
      </TabPanel>
    </Tabs>
  );
  return (
    <WorkspaceContext value={live.workspace}>
      <Workbench side={{ label: t.live, content, width: SIDE_WIDTH, first: true }} />
      <Question live={live} />
    </WorkspaceContext>
  );
}
