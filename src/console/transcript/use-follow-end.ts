import { useEffect, useRef, useState, type RefObject } from 'react';

export interface Following {
  readonly following: boolean;
  readonly setFollowing: (following: boolean) => void;
}

const NEAR_END_PX = 24;

/** Keeps a scroller at its end as it or its first child changes size, until the user scrolls back. */
export function useFollowEnd(ref: RefObject<HTMLElement | null>): Following {
  const [following, setFollowing] = useState(true);
  const lastTop = useRef(0);
  useEffect(() => {
    const scroller = ref.current!;
    const listening = new AbortController();
    const observer = new ResizeObserver(() => {
      scroller.scrollTop = scroller.scrollHeight;
      lastTop.current = scroller.scrollTop;
    });
    const onScroll = (): void => {
      const { scrollTop, scrollHeight, clientHeight } = scroller;
      if (scrollHeight - scrollTop - clientHeight < NEAR_END_PX) setFollowing(true);
      else if (scrollTop < lastTop.current - NEAR_END_PX) {
        observer.disconnect();
        setFollowing(false);
      }
    };
    scroller.addEventListener('scroll', onScroll, { signal: listening.signal, capture: true });
    if (following)
      for (const element of [scroller, scroller.children[0]]) observer.observe(element, { box: 'border-box' });
    return () => {
      listening.abort();
      observer.disconnect();
    };
  }, [ref, following]);
  return { following, setFollowing };
}
