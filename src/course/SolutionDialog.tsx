import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { LEARNER, readMoves } from '../../lessons/kit/moves.ts';
import { Highlighted } from '../console/Highlighted.tsx';
import { Button } from '../design/Button.tsx';
import { Dialog } from '../design/Dialog.tsx';
import { useMessages } from '../i18n/index.ts';
import { useWorkspaceState } from '../workspace/context.ts';
import styles from './Checklist.module.css';
import { messages } from './messages.ts';
import { useStepRun } from './step-run.ts';
import { MoveText } from './text/MoveText.tsx';

const LINES_SHOWN = 20;

export function SolutionDialog({
  onClose,
  onRun,
}: {
  readonly onClose: () => void;
  readonly onRun: () => void;
}): ReactNode {
  const t = useMessages(messages);
  const { solution = '' } = useStepRun().attempt.step;
  const entries = useWorkspaceState(({ clients }) => clients.find(({ name }) => name === LEARNER)?.entries);
  const typed = (entries ?? []).filter((entry) => entry.kind === 'command').slice(-LINES_SHOWN);
  const run = (
    <Button variant="primary" icon={Play} onClick={onRun}>
      {t.runSolution}
    </Button>
  );
  return (
    <Dialog wide title={t.solution} description={t.solutionNote} onClose={onClose} actions={run}>
      <div className={styles.comparison}>
        <section>
          <h3>{t.yours}</h3>
          {typed.length === 0 && <p>{t.nothingRun}</p>}
          {typed.map(({ id, text }) => (
            <code key={id}>
              <Highlighted text={text} />
            </code>
          ))}
        </section>
        <section>
          <h3>{t.oneSolution}</h3>
          {readMoves(solution).map((move, i) => (
            <MoveText key={i} move={move} />
          ))}
        </section>
      </div>
    </Dialog>
  );
}
