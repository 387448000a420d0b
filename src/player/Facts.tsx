import { ChevronDown, ChevronUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useMessages } from '../i18n/index.ts';
import styles from './Facts.module.css';
import { messages } from './messages.ts';

/** A column beside the picture. Under a narrow picture it is one row of what fits, which opens to show the rest. */
export function Facts({ children }: { readonly children: ReactNode }): ReactNode {
  const t = useMessages(messages);
  const [open, setOpen] = useState(false);
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls
    <aside className={styles.facts} aria-label={t.facts} tabIndex={0} data-open={open}>
      <button type="button" className={styles.opener} aria-expanded={open} onClick={() => setOpen(!open)}>
        {open ? <ChevronDown aria-hidden /> : <ChevronUp aria-hidden />}
        {t.legend}
      </button>
      {children}
    </aside>
  );
}
