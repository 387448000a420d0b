import { ArrowRight, CircleCheck, CircleDashed } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { CATALOGUE, type Listing } from '../../lessons/catalogue.ts';
import { TRACKS } from '../../lessons/kit/tracks.ts';
import { TextInput } from '../design/Field.tsx';
import { useMessages, useText } from '../i18n/index.ts';
import { useProgress, type Progress } from '../storage/progress.ts';
import styles from './MapPage.module.css';
import { messages } from './messages.ts';
import { notesIn } from './progress.ts';

function matches({ id, title, summary, keywords }: Listing, query: string): boolean {
  const words = [id, title.en, title.zh, summary.en, summary.zh, keywords].join(' ').toLowerCase();
  return query
    .normalize('NFKC')
    .toLowerCase()
    .split(/\s+/)
    .every((word) => words.includes(word));
}

/** The lesson last opened if it is unfinished, or else the first unfinished one after it. */
function upNext(progress: Progress): Listing | undefined {
  const visitedAt = ({ id }: Listing): number => notesIn(progress[id]).visitedAt ?? 0;
  const latest = CATALOGUE.reduce(
    (best, listing, i) => (visitedAt(listing) > visitedAt(CATALOGUE[best]) ? i : best),
    0,
  );
  return [...CATALOGUE.slice(latest), ...CATALOGUE].find(({ id }) => !progress[id]?.finished);
}

function LessonCard({ listing }: { readonly listing: Listing }): ReactNode {
  const t = useMessages(messages);
  const text = useText();
  const progress = useProgress((all) => all[listing.id]);
  return (
    <li>
      <a href={`#/lessons/${listing.id}`} className={styles.card} data-finished={progress?.finished || undefined}>
        <h3>{text(listing.title)}</h3>
        <p>{text(listing.summary)}</p>
        <small>
          {t.minutes(listing.minutes)}
          {progress && (
            <span>
              {progress.finished ? <CircleCheck aria-hidden /> : <CircleDashed aria-hidden />}
              {progress.finished ? t.finished : t.begun}
            </span>
          )}
        </small>
      </a>
    </li>
  );
}

export default function MapPage(): ReactNode {
  const t = useMessages(messages);
  const text = useText();
  const progress = useProgress();
  const [query, setQuery] = useState('');
  const found = CATALOGUE.filter((listing) => matches(listing, query));
  const finished = (listings: readonly Listing[]): number => listings.filter(({ id }) => progress[id]?.finished).length;
  const next = upNext(progress);
  return (
    <div className={styles.page}>
      <header className={styles.top}>
        <div>
          <h1>{t.course}</h1>
          <p>{t.intro}</p>
          <TextInput
            type="search"
            aria-label={t.search}
            placeholder={t.searchHint}
            value={query}
            onChange={(event) => setQuery(event.target.value)}
          />
        </div>
        <div className={styles.resume}>
          {next && (
            <a href={`#/lessons/${next.id}`}>
              <span>
                <small>{CATALOGUE.some(({ id }) => progress[id]) ? t.resume : t.start}</small>
                {text(next.title)}
              </span>
              <ArrowRight aria-hidden />
            </a>
          )}
          <label>
            <progress value={finished(CATALOGUE)} max={CATALOGUE.length} />
            {t.progress(finished(CATALOGUE), CATALOGUE.length)}
          </label>
        </div>
      </header>
      <output className={styles.nothing}>{found.length === 0 && t.nothingFound}</output>
      {TRACKS.map((track, i) => {
        const all = CATALOGUE.filter((listing) => listing.track === track.id);
        const shown = found.filter((listing) => listing.track === track.id);
        return (
          shown.length > 0 && (
            <section key={track.id} className={styles.track}>
              <header>
                <span aria-hidden>{i + 1}</span>
                <h2>{text(track.title)}</h2>
                <small>
                  {finished(all)} / {all.length}
                </small>
              </header>
              <ul>
                {shown.map((listing) => (
                  <LessonCard key={listing.id} listing={listing} />
                ))}
              </ul>
            </section>
          )
        );
      })}
    </div>
  );
}
