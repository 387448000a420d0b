import { lazy, Suspense, useEffect, useState, type ReactNode } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { Clock } from '../clock/Clock.tsx';
import { ConsolePane } from '../console/ConsolePane.tsx';
import { useIsPhone } from '../design/media.ts';
import { Tab, TabList, TabPanel, Tabs } from '../design/Tabs.tsx';
import { useMessages } from '../i18n/index.ts';
import { Timeline } from '../timeline/Timeline.tsx';
import { useWorkspace, useWorkspaceState } from '../workspace/context.ts';
import { Boundary } from './Boundary.tsx';
import { messages } from './messages.ts';
import { Restoring } from './Restoring.tsx';
import styles from './Workbench.module.css';

const PicturePane = lazy(async () => ({ default: (await import('../player/PicturePane.tsx')).PicturePane }));

export interface Side {
  /** Its tab's name on a phone. */
  readonly label: string;
  readonly content: ReactNode;
  /** In pixels, until the user drags it. */
  readonly width: number;
  /** Whether a phone opens on it rather than on the picture. */
  readonly first?: boolean;
}

interface WorkbenchProps {
  readonly side?: Side;
  /** Shown in place of the picture. */
  readonly cover?: ReactNode;
  /** The page's own controls, before undo and the clock. */
  readonly tools?: ReactNode;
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

function Pane({ name, label, children }: PaneProps): ReactNode {
  const revision = useWorkspaceState((state) => state.revision);
  return (
    <section aria-label={label} data-pane={name} className={styles.pane}>
      <Boundary resetKey={revision}>
        <Suspense>{children}</Suspense>
      </Boundary>
    </section>
  );
}

function Desktop({ side, picture, console }: Panes): ReactNode {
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
function Phone({ side, picture, console }: Panes): ReactNode {
  const t = useMessages(messages);
  const { store } = useWorkspace();
  const [tab, setTab] = useState(side?.first ? 'side' : 'picture');
  // Picking something to look at, or a part to light up, turns to the picture.
  useEffect(
    () =>
      store.subscribe(({ focus, highlightedPart: part }, before) => {
        if ((focus && focus !== before.focus) || (part && part !== before.highlightedPart)) setTab('picture');
      }),
    [store],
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

/** Apart from the workbench, so that the start and end of each command do not render the panes again. */
function Frame({ children }: { readonly children: ReactNode }): ReactNode {
  const idle = useWorkspaceState(({ ready, busy }) => ready && !busy);
  return (
    <div className={styles.workbench} data-engine={idle ? 'idle' : 'busy'}>
      {children}
    </div>
  );
}

/** The picture and the console on the nearest workspace, with a pane of the page's own beside them. */
export function Workbench({ side, cover, tools }: WorkbenchProps): ReactNode {
  const t = useMessages(messages);
  const Layout = useIsPhone() ? Phone : Desktop;
  return (
    <Frame>
      <div className={styles.bar}>
        {tools && <div className={styles.tools}>{tools}</div>}
        <Timeline />
        <Clock />
      </div>
      <Restoring />
      <Layout
        side={side}
        picture={
          <Pane name="picture" label={t.picture}>
            {cover ?? <PicturePane />}
          </Pane>
        }
        console={
          <Pane name="console" label={t.console}>
            <ConsolePane />
          </Pane>
        }
      />
    </Frame>
  );
}
