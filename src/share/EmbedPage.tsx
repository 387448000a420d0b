import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { Notice } from '../app/Notice.tsx';
import type { PageProps } from '../app/router.ts';
import { Workbench } from '../app/Workbench.tsx';
import { useMessages } from '../i18n/index.ts';
import { WorkspaceContext } from '../workspace/context.ts';
import { Workspace } from '../workspace/workspace.ts';
import { decodeLink } from './link.ts';
import { messages } from './messages.ts';
import styles from './Share.module.css';

/** The picture and the console alone, for a frame in another page. */
export default function EmbedPage({ params: { code = '' } }: PageProps): ReactNode {
  const t = useMessages(messages);
  const reading = useMemo(() => decodeLink(code), [code]);
  const [workspace, setWorkspace] = useState<Workspace>();
  useEffect(() => {
    if (reading.problem) return undefined;
    const { seed, now, journal } = reading.value;
    const opened = new Workspace({ seed, now }, { journal: [journal] });
    // oxlint-disable-next-line react/set-state-in-effect -- a workspace starts a worker, so it cannot be made while rendering
    setWorkspace(opened);
    return () => opened.close();
  }, [reading]);
  if (reading.problem) return <Notice text={t.unreadable[reading.problem]} />;
  const credit = (
    <a href={`#/share/${code}`} target="_blank" rel="noopener" className={styles.credit}>
      {t.openInFull}
    </a>
  );
  return (
    workspace && (
      <WorkspaceContext value={workspace}>
        <Workbench key={code} tools={credit} />
      </WorkspaceContext>
    )
  );
}
