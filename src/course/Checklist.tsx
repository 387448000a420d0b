import type { Text } from '@keyscope/engine/base/text';
import { ArrowRight, Circle, CircleCheck, Eye, Lightbulb, RotateCcw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Sentence } from '../console/Highlighted.tsx';
import { Button, IconButton } from '../design/Button.tsx';
import { useMessages, useText } from '../i18n/index.ts';
import { useWorkspaceState } from '../workspace/context.ts';
import styles from './Checklist.module.css';
import { messages } from './messages.ts';
import { SolutionDialog } from './SolutionDialog.tsx';
import { useStepRun, useStepState } from './step-run.ts';

interface ChecklistProps {
  readonly onNext: () => void;
  readonly onRestart: (solve: boolean) => void;
}

function Row({ text, met, found }: { readonly text: string; readonly met: boolean; readonly found?: Text }): ReactNode {
  const t = useMessages(messages);
  const say = useText();
  const Icon = met ? CircleCheck : Circle;
  return (
    <li data-met={met}>
      <Icon role="img" aria-label={met ? t.met : t.unmet} />
      <div>
        <Sentence text={text} />
        {found && (
          <small>
            <Sentence text={say(found)} />
          </small>
        )}
      </div>
    </li>
  );
}

export function Checklist({ onNext, onRestart }: ChecklistProps): ReactNode {
  const t = useMessages(messages);
  const say = useText();
  const { goals = [], hints = [], solution, predict } = useStepRun().attempt.step;
  const { found, done, revealed } = useStepState((state) => state);
  // What was found is noise until the learner has tried something.
  const tried = useWorkspaceState(({ clients }) => clients.some(({ entries }) => entries.length > 0));
  const [hintsShown, setHintsShown] = useState(0);
  const [comparing, setComparing] = useState(false);
  return (
    <footer className={styles.checklist} data-done={done}>
      <div className={styles.scroller}>
        <ul aria-label={t.goals} aria-live="polite">
          {predict && <Row text={t.predictGoal} met={revealed} />}
          {goals.map(({ text }, i) => (
            <Row
              key={i}
              text={say(text)}
              met={found !== undefined && !found[i]}
              found={tried ? found?.[i] : undefined}
            />
          ))}
        </ul>
        <div aria-live="polite">
          {!done &&
            hints.slice(0, hintsShown).map((hint, i) => (
              <p key={i} className={styles.hint} ref={(node) => node?.scrollIntoView({ block: 'nearest' })}>
                <Lightbulb aria-hidden />
                <span>
                  <Sentence text={say(hint)} />
                </span>
              </p>
            ))}
        </div>
      </div>
      <div className={styles.actions}>
        <IconButton icon={RotateCcw} label={t.reset} onClick={() => onRestart(false)} />
        {hintsShown < hints.length && !done ? (
          <Button variant="quiet" icon={Lightbulb} onClick={() => setHintsShown(hintsShown + 1)}>
            {t.hint} {hintsShown + 1}/{hints.length}
          </Button>
        ) : (
          solution && (
            <Button variant="quiet" icon={Eye} onClick={() => setComparing(true)}>
              {t.solution}
            </Button>
          )
        )}
        <Button variant={done ? 'primary' : 'quiet'} className={styles.next} onClick={onNext}>
          {done ? t.next : t.skipStep}
          <ArrowRight aria-hidden />
        </Button>
      </div>
      {comparing && <SolutionDialog onClose={() => setComparing(false)} onRun={() => onRestart(true)} />}
    </footer>
  );
}
