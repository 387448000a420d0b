import { Check, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Sentence } from '../console/Highlighted.tsx';
import { Button } from '../design/Button.tsx';
import { useMessages, useText } from '../i18n/index.ts';
import type { Claim } from './claim.ts';
import { Evidence } from './Evidence.tsx';
import { recordGuess, useResults } from './guesses.ts';
import { messages } from './messages.ts';
import styles from './Myths.module.css';

export function ClaimCard({ claim }: { readonly claim: Claim }): ReactNode {
  const t = useMessages(messages);
  const text = useText();
  const earlier = useResults()[claim.id];
  const [guess, setGuess] = useState<boolean>();
  const right = guess === claim.isTrue;

  const answer = (value: boolean): void => {
    if (guess !== undefined) return;
    setGuess(value);
    recordGuess(claim.id, value === claim.isTrue);
  };

  return (
    <li className={styles.card} data-claim={claim.id} data-right={guess === undefined ? undefined : right}>
      <div className={styles.question}>
        <h2>
          <Sentence text={text(claim.says)} />
          {guess === undefined && earlier !== undefined && <small data-right={earlier}>{t.before(earlier)}</small>}
        </h2>
        {[true, false].map((value) => (
          <Button
            key={`${value}`}
            variant={guess === value ? 'primary' : 'plain'}
            icon={value ? Check : X}
            aria-pressed={guess === value}
            aria-disabled={guess !== undefined}
            onClick={() => answer(value)}
          >
            {value ? t.true : t.false}
          </Button>
        ))}
      </div>
      <div aria-live="polite">
        {guess !== undefined && (
          <p className={styles.why}>
            <strong>{t.verdict(claim.isTrue, right)}</strong> <Sentence text={text(claim.why)} />
          </p>
        )}
      </div>
      {guess !== undefined && <Evidence {...claim} />}
    </li>
  );
}
