import { toText } from '@keyscope/engine/base/bytes';
import { errorText, isTagged } from '@keyscope/engine/protocol/reply';
import { readScript } from '@keyscope/engine/script-text/read-script';
import { specFor } from '@keyscope/engine/specs/index';
import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { classes } from '../../design/classes.ts';
import { useMessages, useText } from '../../i18n/index.ts';
import { useWorkspace } from '../../workspace/context.ts';
import type { CommandEntry } from '../../workspace/state.ts';
import { adviseOn, type Advice } from '../language/advice.ts';
import { MAX_ANALYSED } from '../language/analyse.ts';
import { messages } from '../messages.ts';
import { promptLabel } from '../prompt/label.ts';
import { effectsOf } from './effects.ts';
import { Action, Echo, Remark } from './parts.tsx';
import styles from './Transcript.module.css';

function adviceFor({ text, reply, recording }: CommandEntry): Advice | undefined {
  const statement = text.length <= MAX_ANALYSED ? readScript(text).at(-1) : undefined;
  const types = new Map(recording?.changes.map(({ key, before }) => [key, before?.type]));
  return statement && adviseOn(statement.text, errorText(reply), types);
}

function Effects({ entry }: { readonly entry: CommandEntry }): ReactNode {
  const t = useMessages(messages);
  const workspace = useWorkspace();
  const chips = effectsOf(entry, t).map(({ text, landmark }) => (
    <span key={text} className={classes(styles.chip, landmark && styles.landmark)}>
      {text}
    </span>
  ));
  // The early lines of a long paste were not recorded as they ran, but can be when asked for.
  const playable = entry.recording ? entry.recording.frameCount : specFor(entry.argv)?.keySpecs.length;
  if (!playable) return <div className={styles.effects}>{chips}</div>;
  return (
    <button type="button" className={styles.effects} title={t.replay} onClick={() => void workspace.replay(entry.step)}>
      {chips}
      <Play role="img" aria-hidden={false} aria-label={t.replay} />
    </button>
  );
}

/** A command, its reply as `children`, what happened inside, and a helpful line if one is called for. */
export function CommandView({
  entry,
  children,
}: {
  readonly entry: CommandEntry;
  readonly children: ReactNode;
}): ReactNode {
  const t = useMessages(messages);
  const say = useText();
  const workspace = useWorkspace();
  const { text, before, repeated } = entry;
  const showsEveryReply = isTagged(entry.reply) && entry.reply.kind === 'several';
  const advice = adviceFor(entry);
  const { fixed } = advice ?? {};
  return (
    <>
      <Echo label={promptLabel(before)} text={text} />
      <div className={styles.answer}>
        {children}
        <Effects entry={entry} />
      </div>
      {repeated && repeated.done > 1 && !showsEveryReply && (
        <div className={styles.aside}>
          {t.repeated(repeated.done)}{' '}
          {repeated.firstError && t.repeatErrors(repeated.errors, toText(repeated.firstError))}
        </div>
      )}
      {advice && (
        <Remark text={say(advice.message)}>
          {fixed && <Action onClick={() => workspace.offer(fixed)}>{t.offerFixed}</Action>}
        </Remark>
      )}
    </>
  );
}
