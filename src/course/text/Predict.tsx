import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { readMoves } from '../../../lessons/kit/moves.ts';
import { Sentence } from '../../console/Highlighted.tsx';
import { useMessages } from '../../i18n/index.ts';
import { messages } from '../messages.ts';
import { useStepRun, useStepState } from '../step-run.ts';
import { useLabel } from './label.ts';
import { MoveText } from './MoveText.tsx';
import styles from './Predict.module.css';
import { Reveal } from './Reveal.tsx';
import { TimeLineOf } from './ScriptBlock.tsx';

/** The step's question. Its children are the explanation, shown once the engine has answered. */
export function Predict({ children }: { readonly children?: ReactNode }): ReactNode {
  const t = useMessages(messages);
  const label = useLabel();
  const run = useStepRun();
  const { question, options, answer, run: script } = run.attempt.step.predict!;
  const chosen = useStepState(({ story }) => story.predicted);
  const revealed = useStepState((state) => state.revealed);
  return (
    <>
      <fieldset className={styles.predict} data-predict>
        <legend>{t.predict}</legend>
        <div className={styles.script}>
          {readMoves(script).map((move, i) => (
            <MoveText key={i} move={move} />
          ))}
        </div>
        <p>
          <Sentence text={label(question)} />
        </p>
        {options.map((option, i) => {
          const verdict = !revealed ? undefined : i === answer ? 'right' : i === chosen ? 'wrong' : undefined;
          return (
            <button
              key={i}
              type="button"
              aria-pressed={i === chosen}
              aria-disabled={chosen !== undefined}
              data-verdict={verdict}
              onClick={() => chosen === undefined && void run.predict(i)}
            >
              <span>
                <Sentence text={label(option)} />
              </span>
              {verdict === 'right' && <Check role="img" aria-label={t.rightAnswer} />}
              {verdict === 'wrong' && <X aria-hidden />}
            </button>
          );
        })}
        <output data-right={chosen === answer}>{revealed && (chosen === answer ? t.right : t.wrong)}</output>
      </fieldset>
      <TimeLineOf script={script} />
      {revealed && <Reveal>{children}</Reveal>}
    </>
  );
}
