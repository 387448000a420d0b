import type { Span } from '@keyscope/engine/script-text/statement';
import { Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../design/Button.tsx';
import { Highlighted, Sentence } from '../Highlighted.tsx';
import styles from './Transcript.module.css';

const LONGEST_ECHO = 2000;
const LONGEST_COMMENTS = 10_000;

export function Comments({ text }: { readonly text: string }): ReactNode {
  return (
    <div className={styles.faint}>{text.length > LONGEST_COMMENTS ? `${text.slice(0, LONGEST_COMMENTS)}…` : text}</div>
  );
}

interface EchoProps {
  readonly label?: string;
  readonly text: string;
  readonly mistakes?: readonly Span[];
}

/** A line as it was entered, under any comments that came with it. */
export function Echo({ label = 'redis>', text, mistakes }: EchoProps): ReactNode {
  const [comments] = /^(?:(?:#|＃|\/\/|--(?=\s)).*\n)*/.exec(text)!;
  const line = text.slice(comments.length, comments.length + LONGEST_ECHO);
  return (
    <>
      {comments && <Comments text={comments} />}
      <div>
        <span className={styles.faint}>{label} </span>
        <Highlighted text={line} mistakes={mistakes?.filter(({ end }) => end <= line.length)} />
        {comments.length + line.length < text.length && '…'}
      </div>
    </>
  );
}

export function Remark({ text, children }: { readonly text: string; readonly children?: ReactNode }): ReactNode {
  return (
    <div className={styles.remark}>
      <Lightbulb aria-hidden />
      <span>
        <Sentence text={text} /> {children}
      </span>
    </div>
  );
}

export function Action({
  onClick,
  children,
}: {
  readonly onClick: () => void;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <Button variant="link" className={styles.action} onClick={onClick}>
      {children}
    </Button>
  );
}
