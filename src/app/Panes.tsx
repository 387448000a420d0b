/** The workbench's three panes: side by side on a desktop, and under tabs on a phone. */
import { Suspense, useEffect, useState, type ReactNode } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { Tab, TabList, TabPanel, Tabs } from '../design/Tabs.tsx';
import { useMessages } from '../i18n/index.ts';
import { useWorkspace, useTrailingState } from '../workspace/context.ts';
import { Boundary } from './Boundary.tsx';
import { messages } from './messages.ts';
import styles from './Workbench.module.css';

export interface Side {
  /** Its tab's name on a phone. */
  readonly label: string;
  readonly content: ReactNode;
  /** In pixels, until the user drags it. */
  readonly width: number;
  /** Whether a phone opens on it rather than on the picture. */
  readonly first?: boolean;
  /** Whether a phone leaves it for the picture when a command plays. */
  readonly givesWay?: boolean;
}

interface Panes {
  readonly side?: Side;
  readonly picture: ReactNode;
  readonly console: ReactNode;
}

interface PaneProps {
  readonly name: 'side' | 'picture' | 'console';
  readonly label: string;
  readonly children: ReactNode;
}

export function Pane({ name, label, children }: PaneProps): ReactNode {
  const revision = useTrailingState((state) => state.revision);
  return (
    <section aria-label={label} data-pane={name} className={styles.pane}>
      <Boundary resetKey={revision}>
        <Suspense>{children}</Suspense>
      </Boundary>
    </section>
  );
}

export function Desktop({ side, picture, console }: Panes): ReactNode {
  const t = useMessages(messages);
  return (
    <Group className={styles.panes}>
      {side && (
        <>
          <Panel defaultSize={side.width} minSize={240} maxSize="55%" collapsible>
            <Pane name="side" label={side.label}>
              {side.content}
            </Pane>
          </Panel>
          <Separator className={styles.separator} aria-label={t.resizeSide} />
        </>
      )}
      <Panel>
        <Group orientation="vertical">
          <Panel minSize={160}>{picture}</Panel>
          <Separator className={styles.separator} aria-label={t.resizeConsole} />
          <Panel defaultSize="34%" minSize={110}>
            {console}
          </Panel>
        </Group>
      </Panel>
    </Group>
  );
}

/** The console never leaves the screen: under the other tabs it is a few lines and the prompt. */
export function Phone({ side, picture, console }: Panes): ReactNode {
  const t = useMessages(messages);
  const { store } = useWorkspace();
  const [tab, setTab] = useState(side?.first ? 'side' : 'picture');
  const givesWay = side?.givesWay;
  // Picking something to look at, or a part to light up, turns to the picture.
  useEffect(
    () =>
      store.subscribe(({ focus, highlightedPart: part, run }, before) => {
        if ((focus && focus !== before.focus) || (part && part !== before.highlightedPart)) setTab('picture');
        else if (givesWay && run !== before.run) setTab((now) => (now === 'side' ? 'picture' : now));
      }),
    [store, givesWay],
  );
  return (
    <Tabs value={tab} onValueChange={setTab} className={styles.phone} data-tab={tab}>
      <TabList aria-label={t.panes} className={styles.tabs}>
        {side && <Tab value="side">{side.label}</Tab>}
        <Tab value="picture">{t.picture}</Tab>
        <Tab value="console">{t.console}</Tab>
      </TabList>
      {side && (
        <TabPanel value="side" forceMount className={styles.tabPanel}>
          <Pane name="side" label={side.label}>
            {side.content}
          </Pane>
        </TabPanel>
      )}
      <TabPanel value="picture" forceMount className={styles.tabPanel}>
        {picture}
      </TabPanel>
      <TabPanel value="console" forceMount className={styles.dock}>
        {console}
      </TabPanel>
    </Tabs>
  );
}
