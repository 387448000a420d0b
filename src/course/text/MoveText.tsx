import { useContext, type ReactNode } from 'react';
import { LEARNER, type Move } from '../../../lessons/kit/moves.ts';
import { Highlighted } from '../../console/Highlighted.tsx';
import { useMessages, useText } from '../../i18n/index.ts';
import { messages } from '../messages.ts';
import { StepRunContext } from '../step-run.ts';
import styles from './ScriptBlock.module.css';

export function MoveText({ move }: { readonly move: Move }): ReactNode {
  const t = useMessages(messages);
  const text = useText();
  const scenes = useContext(StepRunContext)?.attempt.lesson.scenes;
  if (move.kind === 'skip') return <span className={styles.direction}>{t.skipTime(move.ms)}</span>;
  if (move.kind === 'scene') return <span className={styles.direction}>{text(scenes![move.name].title)}</span>;
  const client = move.kind === 'command' && move.input.client !== LEARNER && move.input.client;
  return (
    <code className={styles.line}>
      {client && <b className={styles.client}>{client}</b>}
      <Highlighted text={move.source.replace(/^@\S+ /, '')} />
    </code>
  );
}
