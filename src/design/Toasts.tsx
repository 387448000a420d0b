import { TriangleAlert, X } from 'lucide-react';
import { Toast as Radix } from 'radix-ui';
import type { ReactNode } from 'react';
import { useMessages } from '../i18n/index.ts';
import { Button, IconButton } from './Button.tsx';
import { messages } from './messages.ts';
import { dismissToast, useToasts } from './toast.ts';
import styles from './Toasts.module.css';

const SHOWN_MS = 5000;

export default function Toasts(): ReactNode {
  const t = useMessages(messages);
  const toasts = useToasts();
  return (
    <Radix.Provider label={t.notice}>
      {toasts.map((toast) => (
        <Radix.Root
          key={toast.text}
          className={styles.toast}
          duration={toast.tone || toast.action ? Infinity : SHOWN_MS}
          onOpenChange={() => dismissToast(toast)}
        >
          {toast.tone && <TriangleAlert aria-hidden className={styles.problem} />}
          <Radix.Description className={styles.text}>{toast.text}</Radix.Description>
          {toast.action && (
            <Radix.Action asChild altText={toast.action.label} onClick={toast.action.run}>
              <Button>{toast.action.label}</Button>
            </Radix.Action>
          )}
          <Radix.Close asChild>
            <IconButton icon={X} label={t.close} />
          </Radix.Close>
        </Radix.Root>
      ))}
      <Radix.Viewport className={styles.viewport} label={t.notice} />
    </Radix.Provider>
  );
}
