import { useEffect, type ReactNode } from 'react';
import { useIsPhone } from '../../design/media.ts';
import { useWorkspace, useWorkspaceState } from '../../workspace/context.ts';
import styles from './prose.module.css';

const LIT_ON_PHONE_MS = 4000;

/** Words that light a part of the picture. A phone turns from the words to the picture, so there it stays lit a while. */
export function Part({ name, children }: { readonly name: string; readonly children?: ReactNode }): ReactNode {
  const workspace = useWorkspace();
  const isPhone = useIsPhone();
  const isLit = useWorkspaceState(({ highlightedPart }) => highlightedPart === name);
  useEffect(() => {
    if (!isPhone || !isLit) return undefined;
    const timer = setTimeout(() => workspace.highlight(undefined), LIT_ON_PHONE_MS);
    return () => clearTimeout(timer);
  }, [workspace, isPhone, isLit]);
  const light = (): void => workspace.highlight(name);
  const dim = (): void => workspace.highlight(undefined);
  const pointing = isPhone ? {} : { onMouseEnter: light, onFocus: light, onMouseLeave: dim, onBlur: dim };
  return (
    <button type="button" className={styles.part} onClick={light} {...pointing}>
      {children}
    </button>
  );
}
