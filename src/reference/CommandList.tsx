import type { Spec } from '@keyscope/engine/specs/grammar/spec';
import { titleOf } from '@keyscope/engine/specs/grammar/syntax';
import type { ReactNode } from 'react';
import { useText } from '../i18n/index.ts';
import { linkTo } from './catalogue.ts';
import styles from './Reference.module.css';

interface CommandListProps {
  readonly specs: readonly Spec[];
  /** Names only, side by side. */
  readonly brief?: boolean;
}

export function CommandList({ specs, brief }: CommandListProps): ReactNode {
  const say = useText();
  return (
    <ul className={brief ? styles.names : styles.list}>
      {specs.map((spec) => (
        <li key={spec.name}>
          <a href={linkTo(spec)} title={brief ? say(spec.summary) : undefined}>
            <code>{titleOf(spec)}</code> {!brief && <span>{say(spec.summary)}</span>}
          </a>
        </li>
      ))}
    </ul>
  );
}
