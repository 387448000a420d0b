import { useState, type ReactNode } from 'react';
import type { PageProps } from '../app/router.ts';
import { Button } from '../design/Button.tsx';
import { useMessages, useText } from '../i18n/index.ts';
import type { Claim } from './claim.ts';
import { ClaimCard } from './ClaimCard.tsx';
import { CLAIMS, TOPICS } from './deck.ts';
import { useResults } from './guesses.ts';
import { messages } from './messages.ts';
import styles from './Myths.module.css';

const DRILL = 'drill';
const CARDS_PER_DRILL = 5;

function Cards({ claims }: { readonly claims: readonly Claim[] }): ReactNode {
  return (
    <ul className={styles.cards}>
      {claims.map((claim) => (
        <ClaimCard key={claim.id} claim={claim} />
      ))}
    </ul>
  );
}

/** A round keeps its cards while they are answered, and the next begins after them. */
function Drill({ missed }: { readonly missed: readonly Claim[] }): ReactNode {
  const t = useMessages(messages);
  const [round, setRound] = useState({ number: 0, claims: missed.slice(0, CARDS_PER_DRILL) });
  const deal = (): void => {
    const waiting = missed.toSorted((a, b) => Number(round.claims.includes(a)) - Number(round.claims.includes(b)));
    setRound({ number: round.number + 1, claims: waiting.slice(0, CARDS_PER_DRILL) });
  };
  return (
    <>
      <p>{round.claims.length > 0 ? t.drillIntro : t.nothingMissed}</p>
      <Cards key={round.number} claims={round.claims} />
      {missed.length > 0 && <Button onClick={deal}>{t.again}</Button>}
    </>
  );
}

export default function MythsPage({ params }: PageProps): ReactNode {
  const t = useMessages(messages);
  const text = useText();
  const results = useResults();
  const topic = params.topic === DRILL ? undefined : (TOPICS.find(({ id }) => id === params.topic) ?? TOPICS[0]);
  const answered = (claims: readonly Claim[]): number => claims.filter(({ id }) => results[id] !== undefined).length;
  const missed = CLAIMS.filter(({ id }) => results[id] === false);
  return (
    <div className={styles.page}>
      <h1>{t.title}</h1>
      <p>{t.intro}</p>
      <nav aria-label={t.topics} className={styles.topics}>
        {TOPICS.map(({ id, title, claims }) => (
          <a key={id} href={`#/myths/${id}`} aria-current={id === topic?.id ? 'page' : undefined}>
            {text(title)}{' '}
            <small>
              {answered(claims)}/{claims.length}
            </small>
          </a>
        ))}
        {missed.length > 0 && (
          <a href={`#/myths/${DRILL}`} aria-current={topic ? undefined : 'page'} data-drill>
            {t.drill(missed.length)}
          </a>
        )}
      </nav>
      {topic ? <Cards claims={topic.claims} /> : <Drill missed={missed} />}
      <p className={styles.score}>{t.score(answered(CLAIMS) - missed.length, answered(CLAIMS), CLAIMS.length)}</p>
    </div>
  );
}
