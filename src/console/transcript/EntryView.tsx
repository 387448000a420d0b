import { errorText } from '@keyscope/engine/protocol/reply';
import type { ReactNode } from 'react';
import { classes } from '../../design/classes.ts';
import { useMessages } from '../../i18n/index.ts';
import type { Entry } from '../../workspace/state.ts';
import { messages } from '../messages.ts';
import type { Note } from '../notes.ts';
import { useSettings } from '../settings.ts';
import type { Terminal } from '../terminal.ts';
import { CommandView } from './CommandView.tsx';
import { NoteView } from './NoteView.tsx';
import { foldedOutput } from './output.ts';
import { Action } from './parts.tsx';
import styles from './Transcript.module.css';

export interface EntryViewProps {
  readonly entry: Entry;
  readonly terminal: Terminal;
  /** Its output then follows in rows of its own. */
  readonly unfolded: boolean;
  readonly onToggle: (entry: Entry) => void;
}

export function EntryView({ entry, terminal, unfolded, onToggle }: EntryViewProps): ReactNode {
  const t = useMessages(messages);
  const readable = useSettings((settings) => settings.readable);
  const { lines, folded } = foldedOutput(entry, readable);
  const failed = entry.kind !== 'note' && errorText(entry.reply) !== undefined;
  const output = (
    <div className={classes(styles.output, failed && styles.error)}>
      {!unfolded && <div data-reply>{lines.join('\n')}</div>}
      {folded && (
        <Action onClick={() => onToggle(entry)}>{unfolded ? t.fold : entry.omitted ? t.unfoldStart : t.unfold}</Action>
      )}
      {entry.omitted ? <div className={styles.aside}>{t.omitted(entry.omitted)}</div> : null}
    </div>
  );
  if (entry.kind === 'command') return <CommandView entry={entry}>{output}</CommandView>;
  if (entry.kind === 'delivery') return <div className={styles.delivery}>{output}</div>;
  return (
    <NoteView note={entry.note as Note} terminal={terminal}>
      {output}
    </NoteView>
  );
}
