import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../design/Button.tsx';
import { useLanguage, useMessages } from '../../i18n/index.ts';
import { Sentence } from '../Highlighted.tsx';
import type { Hint } from '../language/hint.ts';
import type { Edit, Mistake } from '../language/mistakes.ts';
import type { FixOfAll } from '../language/problems.ts';
import { messages } from '../messages.ts';
import styles from './Editor.module.css';
import { factsOf } from './hover.ts';

interface AssistProps {
  readonly id: string;
  readonly mistake?: Mistake;
  readonly fixOfAll?: FixOfAll;
  readonly hint?: Hint;
  /** Shown when there is nothing else to say. */
  readonly tip?: string;
  readonly warning?: string;
  /** Given while the text has a fold. */
  readonly onUnfold?: () => void;
  readonly onFix: (edit: Edit) => void;
}

/** The line under an editor: what is wrong, or else what the command does. */
export function Assist({ id, mistake, fixOfAll, hint, tip, warning, onUnfold, onFix }: AssistProps): ReactNode {
  const t = useMessages(messages);
  const language = useLanguage();
  const { fix } = mistake ?? {};
  const { spec } = hint ?? {};
  const remark = warning ?? (onUnfold && t.folded);
  return (
    <div id={id} className={styles.assist}>
      <span aria-live="polite" className={styles.mistake}>
        {mistake && <CircleAlert aria-hidden />}
        <span>{mistake && <Sentence text={mistake.message[language]} />}</span>
      </span>
      {fix && (
        <Button variant="link" className={styles.fix} onClick={() => onFix(fix)}>
          {t.fix}
        </Button>
      )}
      {mistake && fixOfAll && (
        <Button variant="link" className={styles.fix} onClick={() => onFix(fixOfAll)}>
          {t.fixAll(fixOfAll.lines)}
        </Button>
      )}
      {!mistake && hint && (
        <span className={styles.about}>
          {spec?.deprecated && <Sentence text={`${t.replacedBy(spec.deprecated.use)} · `} />}
          {hint.summary[language]} {spec && <span className={styles.facts}>{factsOf(spec, language)}</span>}
        </span>
      )}
      {remark && <span className={styles.about}>{remark}</span>}
      {onUnfold && (
        <Button variant="link" className={styles.fix} onClick={onUnfold}>
          {t.unfoldToEdit}
        </Button>
      )}
      {!mistake && !hint && !remark && <span className={styles.tip}>{tip}</span>}
    </div>
  );
}
