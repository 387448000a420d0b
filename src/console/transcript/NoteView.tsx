import type { ProblemKind, ProblemStatement } from '@keyscope/engine/script-text/statement';
import type { ReactNode } from 'react';
import { useMessages, useText } from '../../i18n/index.ts';
import { adviseOn } from '../language/advice.ts';
import { describeProblem } from '../language/problems.ts';
import { messages } from '../messages.ts';
import type { Note } from '../notes.ts';
import type { Terminal } from '../terminal.ts';
import { Help } from './Help.tsx';
import { Action, Comments, Echo, Remark } from './parts.tsx';
import styles from './Transcript.module.css';

const REFUSED_BY_CLI: readonly ProblemKind[] = ['open-quote', 'text-after-quote', 'bare-json'];

function Refusal({
  statement,
  terminal,
}: {
  readonly statement: ProblemStatement;
  readonly terminal: Terminal;
}): ReactNode {
  const t = useMessages(messages);
  const say = useText();
  const { text, problem } = statement;
  const { kind, fixed } = problem;
  return (
    <>
      <Echo text={text} mistakes={[problem]} />
      <div className={styles.error}>{REFUSED_BY_CLI.includes(kind) ? 'Invalid argument(s)' : t.notSent}</div>
      <Remark text={say(describeProblem(statement).message)}>
        {fixed && <Action onClick={() => terminal.submit(fixed)}>{t.runFixed}</Action>}
      </Remark>
    </>
  );
}

function ReportAdvice({ text, firstLine }: { readonly text: string; readonly firstLine?: string }): ReactNode {
  const say = useText();
  const advice = firstLine?.startsWith('Error') ? adviseOn(text, firstLine, new Map()) : undefined;
  return advice && <Remark text={say(advice.message)} />;
}

interface NoteViewProps {
  readonly note: Note;
  readonly terminal: Terminal;
  /** The lines of a report. */
  readonly children: ReactNode;
}

export function NoteView({ note, terminal, children }: NoteViewProps): ReactNode {
  const t = useMessages(messages);
  switch (note.kind) {
    case 'comment':
      return <Comments text={note.text} />;
    case 'skipped':
      return <div className={styles.aside}>{t.skipped(note.lines)}</div>;
    case 'problem':
      return <Refusal statement={note.statement} terminal={terminal} />;
    case 'help':
      return (
        <>
          <Echo text={note.text} />
          <Help topic={note.topic} />
        </>
      );
    case 'report':
      return (
        <>
          {note.text && <Echo text={note.text} />}
          {children}
          {note.text && <ReportAdvice text={note.text} firstLine={note.lines[0]} />}
        </>
      );
  }
}
