import { Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../design/Button.tsx';
import { useIsPhone } from '../design/media.ts';
import { useMessages } from '../i18n/index.ts';
import { KeyList } from '../keyspace/KeyList.tsx';
import { showDialog, useLibrary } from '../library/library.ts';
import { WorkspaceMenu } from '../library/WorkspaceMenu.tsx';
import { messages as shareMessages } from '../share/messages.ts';
import { DemonstrationMenu } from '../welcome/DemonstrationMenu.tsx';
import { Welcome } from '../welcome/Welcome.tsx';
import { useTrailingState } from '../workspace/context.ts';
import type { WorkspaceState } from '../workspace/state.ts';
import { messages } from './messages.ts';
import { Workbench } from './Workbench.tsx';

const KEY_LIST_WIDTH = 320;

/** Commands such as PING leave the picture with nothing to show, so the welcome stays. */
function hasNothingToShow({ focus, run, keyCounts, timeline }: WorkspaceState): boolean {
  const pictured = run !== undefined && (run.recording.frames.length > 0 || run.recording.changes.length > 0);
  return !focus && !pictured && keyCounts.every((count) => count === 0) && (run !== undefined || timeline.done === 0);
}

export default function SandboxPage(): ReactNode {
  const t = useMessages(messages);
  const { share } = useMessages(shareMessages);
  const keeper = useLibrary((library) => library.sandbox)!;
  const welcoming = useTrailingState((state) => (state.ready || keeper.startsEmpty) && hasNothingToShow(state));
  const isPhone = useIsPhone();
  return (
    <Workbench
      key={keeper.id}
      side={{ label: t.keys, content: <KeyList />, width: KEY_LIST_WIDTH }}
      cover={welcoming ? <Welcome /> : undefined}
      tools={
        <>
          <WorkspaceMenu keeper={keeper} />
          <DemonstrationMenu />
          {!isPhone && (
            <Button variant="quiet" icon={Share2} onClick={() => showDialog('share')}>
              {share}
            </Button>
          )}
        </>
      }
    />
  );
}
