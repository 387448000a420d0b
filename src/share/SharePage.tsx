import { useEffect, useMemo, type ReactNode } from 'react';
import { Notice } from '../app/Notice.tsx';
import type { PageProps } from '../app/router.ts';
import { currentLanguage, useMessages } from '../i18n/index.ts';
import { receiveWorkspace } from '../library/library.ts';
import { blankWorkspace } from '../storage/open.ts';
import { decodeLink } from './link.ts';
import { messages } from './messages.ts';

/** Opens a link as a new workspace, and leaves the link's address so that a reload does not open it again. */
export default function SharePage({ params: { code = '' } }: PageProps): ReactNode {
  const t = useMessages(messages);
  const reading = useMemo(() => decodeLink(code), [code]);
  useEffect(() => {
    if (reading.problem) return;
    const { sharedName, theLink } = messages[currentLanguage()];
    const { seed, now, journal } = reading.value;
    const saved = { ...blankWorkspace(sharedName, { seed, now }), journal: [journal], position: journal.length };
    void receiveWorkspace(saved, theLink).then(() => location.hash.endsWith(code) && location.replace('#/'));
  }, [code, reading]);
  return (
    reading.problem && (
      <Notice text={t.unreadable[reading.problem]}>
        <a href="#/">{t.toSandbox}</a>
      </Notice>
    )
  );
}
