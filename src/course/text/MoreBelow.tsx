import { ArrowDown } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useMessages } from '../../i18n/index.ts';
import { messages } from '../messages.ts';
import styles from './prose.module.css';

const PAGE_SHARE = 0.8;

/** Goes last in a step's text. A step can be done with text still out of sight, and nothing else would say so. */
export function MoreBelow(): ReactNode {
  const t = useMessages(messages);
  const end = useRef<HTMLDivElement>(null);
  const [atEnd, setAtEnd] = useState(true);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setAtEnd(entries.at(-1)!.isIntersecting), {
      root: end.current!.parentElement,
      rootMargin: '20px',
    });
    observer.observe(end.current!);
    return () => observer.disconnect();
  }, []);
  const turnPage = (): void => {
    const text = end.current!.parentElement!;
    text.scrollBy({ top: text.clientHeight * PAGE_SHARE, behavior: 'smooth' });
  };
  return (
    <>
      <div ref={end} />
      <div className={styles.more}>
        {!atEnd && (
          <button type="button" onClick={turnPage}>
            <ArrowDown aria-hidden />
            {t.moreBelow}
          </button>
        )}
      </div>
    </>
  );
}
