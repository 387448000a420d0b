import { useEffect, useRef, type ReactNode } from 'react';
import styles from './prose.module.css';

/** Text that has just been earned: its first lines scroll into view. A rule can set it apart from the task above. */
export function Reveal({ ruled, children }: { readonly ruled?: boolean; readonly children?: ReactNode }): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    root.current?.firstElementChild?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <div ref={root} className={styles.reveal} data-ruled={ruled}>
      {children}
    </div>
  );
}
