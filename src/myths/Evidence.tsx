import { SquareTerminal } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { CATALOGUE } from '../../lessons/catalogue.ts';
import { LEARNER, readInputs, readMoves } from '../../lessons/kit/moves.ts';
import { MoveText } from '../course/text/MoveText.tsx';
import { Button } from '../design/Button.tsx';
import { closeUp } from '../i18n/format.ts';
import { useMessages, useText } from '../i18n/index.ts';
import { openCommands, useLibrary } from '../library/library.ts';
import { useWorkspace } from '../workspace/context.ts';
import { trialsOf, type Claim } from './claim.ts';
import { messages } from './messages.ts';
import styles from './Myths.module.css';
import type * as MythCalls from './myths.calls.ts';

/** Runs a script on an engine of its own and shows the replies, with the ways onward to the sandbox and the lesson. */
export function Evidence({ id, script, lesson }: Pick<Claim, 'id' | 'script' | 'lesson'>): ReactNode {
  const t = useMessages(messages);
  const text = useText();
  const workspace = useWorkspace();
  const trials = useMemo(() => trialsOf({ script }), [script]);
  const [replies, setReplies] = useState<readonly string[]>();
  const listing = CATALOGUE.find((candidate) => candidate.id === lesson);
  useEffect(() => {
    void workspace
      .calls<typeof MythCalls>('myths')
      .run(trials.map(({ line }) => line))
      .then(setReplies);
  }, [workspace, trials]);
  const openInSandbox = async (): Promise<void> => {
    await openCommands(id, []);
    await useLibrary.getState().sandbox?.workspace.apply(trials.flatMap(({ line }) => readInputs(line, LEARNER)));
  };
  return (
    <>
      <ol aria-label={t.evidence} aria-busy={!replies} className={styles.evidence}>
        {trials.map(({ line, shows }, i) => (
          <li key={i} data-decisive={shows !== undefined || undefined}>
            <MoveText move={readMoves(line)[0]} />
            <samp>{replies?.[i] ?? t.running}</samp>
          </li>
        ))}
      </ol>
      <div className={styles.onwards}>
        <Button variant="quiet" icon={SquareTerminal} onClick={() => void openInSandbox()}>
          {t.sandbox}
        </Button>
        {listing && <a href={`#/lessons/${listing.id}`}>{closeUp(`${t.lesson} ${text(listing.title)}`)}</a>}
      </div>
    </>
  );
}
