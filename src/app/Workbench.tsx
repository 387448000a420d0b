import { lazy, type ReactNode } from 'react';
import { Clock } from '../clock/Clock.tsx';
import { ConsolePane } from '../console/ConsolePane.tsx';
import { useIsPhone } from '../design/media.ts';
import { useMessages } from '../i18n/index.ts';
import { Timeline } from '../timeline/Timeline.tsx';
import { useWorkspaceState } from '../workspace/context.ts';
import { messages } from './messages.ts';
import { Desktop, Pane, Phone, type Side } from './Panes.tsx';
import { Restoring } from './Restoring.tsx';
import styles from './Workbench.module.css';

const PicturePane = lazy(async () => ({ default: (await import('../player/PicturePane.tsx')).PicturePane }));

interface WorkbenchProps {
  readonly side?: Side;
  /** Shown in place of the picture. */
  readonly cover?: ReactNode;
  /** The page's own controls, before undo and the clock. */
  readonly tools?: ReactNode;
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
