import { Check, Copy, Download } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Button } from '../design/Button.tsx';
import { Dialog } from '../design/Dialog.tsx';
import { Field, TextInput } from '../design/Field.tsx';
import { useMessages } from '../i18n/index.ts';
import type { LibraryDialogProps } from '../library/LibraryDialogs.tsx';
import { downloadWorkspace } from '../storage/save-file.ts';
import { linkTo } from './link.ts';
import { messages } from './messages.ts';
import styles from './Share.module.css';

interface CopyableProps {
  readonly label: string;
  readonly hint?: string;
  readonly text: string;
}

function Copyable({ label, hint, text }: CopyableProps): ReactNode {
  const t = useMessages(messages);
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);

  async function copy(): Promise<void> {
    input.current?.select();
    await navigator.clipboard.writeText(text);
    setCopied(true);
  }

  return (
    <div className={styles.copyable}>
      <Field label={label} hint={hint}>
        <TextInput ref={input} readOnly value={text} onFocus={(event) => event.target.select()} />
      </Field>
      <Button icon={copied ? Check : Copy} onClick={() => void copy()}>
        {copied ? t.copied : t.copy}
      </Button>
    </div>
  );
}

export default function ShareDialog({ keeper, onClose }: LibraryDialogProps): ReactNode {
  const t = useMessages(messages);
  const [link, setLink] = useState<{ readonly code?: string }>();
  useEffect(() => void linkTo(keeper.workspace.chronicle.story()).then((code) => setLink({ code })), [keeper]);
  if (!link) return undefined;
  const { code } = link;
  const address = (route: string): string => `${location.origin}${location.pathname}#/${route}/${code}`;
  const download = (
    <Button variant={code ? 'plain' : 'primary'} icon={Download} onClick={() => void downloadWorkspace(keeper)}>
      {t.download}
    </Button>
  );
  const frame = `<iframe src="${address('embed').replaceAll('&', '&amp;')}" title="Keyscope" width="100%" height="720" loading="lazy"></iframe>`;
  return (
    <Dialog title={t.share} description={code ? t.why : t.tooMuch} actions={download} onClose={onClose}>
      {code && (
        <div className={styles.fields}>
          <Copyable label={t.link} text={address('share')} />
          <Copyable label={t.embed} hint={t.embedHint} text={frame} />
        </div>
      )}
    </Dialog>
  );
}
