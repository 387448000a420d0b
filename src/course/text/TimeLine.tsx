import { Database, FastForward, Skull } from 'lucide-react';
import { useEffect, useRef, type CSSProperties, type ReactNode } from 'react';
import { NO_REPLY_YET } from '../../../lessons/kit/answer.ts';
import { LEARNER } from '../../../lessons/kit/moves.ts';
import type { Beat } from '../../../lessons/kit/story.ts';
import { Highlighted, Sentence } from '../../console/Highlighted.tsx';
import { formatCount } from '../../i18n/format.ts';
import { useMessages } from '../../i18n/index.ts';
import { messages } from '../messages.ts';
import { useLabel } from './label.ts';
import styles from './TimeLine.module.css';

const LANE_COLOURS = 4;
const LONGEST_COMMAND = 140;

/** A crowd's command has an ellipsis for each number that its members sent differently; a run of those is one. */
function shortened(command: string): string {
  const line = command.replace(/…(?: "?…"?){3,}/g, '… …');
  return line.length > LONGEST_COMMAND ? `${line.slice(0, LONGEST_COMMAND)}…` : line;
}

function Deed({ beat }: { readonly beat: Beat }): ReactNode {
  const { kind, text } = beat;
  const result = beat.lastResult === undefined ? beat.result : `${beat.result} … ${beat.lastResult}`;
  const t = useMessages(messages);
  const words = useLabel()(text);
  switch (kind) {
    case 'say':
      return (
        <em>
          <Sentence text={words} />
        </em>
      );
    case 'crash':
      return (
        <strong>
          <Skull aria-hidden /> {t.crashes}
        </strong>
      );
    case 'skip':
      return (
        <>
          <FastForward aria-hidden /> {t.timePasses(Number(words))}
        </>
      );
    case 'command':
      return (
        <>
          <code>
            <Highlighted text={shortened(words)} />
          </code>{' '}
          {result === NO_REPLY_YET ? <em>{t.blocks}</em> : <samp>→ {result}</samp>}
        </>
      );
    default:
      return (
        <>
          <Database aria-hidden /> {kind === 'read' ? t.reads : t.writes} <code>{words}</code>{' '}
          <samp>
            {kind === 'read' ? '→' : '='} {result}
          </samp>
        </>
      );
  }
}

/** Who did what, in order. Each actor has a lane, so that interleaving shows as a zigzag. */
export function TimeLine({ beats }: { readonly beats: readonly Beat[] }): ReactNode {
  const t = useMessages(messages);
  const list = useRef<HTMLOListElement>(null);
  const actors = [...new Set(beats.flatMap(({ actor }) => actor ?? []))];
  useEffect(() => {
    list.current?.children[beats.length - 1]?.scrollIntoView({ block: 'nearest' });
  }, [beats.length]);
  return (
    <ol ref={list} aria-label={t.timeLine} className={styles.timeLine}>
      {beats.map((beat, i) => {
        const lane = beat.actor === undefined ? undefined : actors.indexOf(beat.actor) % LANE_COLOURS;
        return (
          <li key={i} data-kind={beat.kind} data-lane={lane} style={{ '--lane': lane } as CSSProperties}>
            {beat.actor && (
              <b>
                {beat.actor === LEARNER ? t.you : beat.actor}
                {beat.count > 1 && ` ×${formatCount(beat.count)}`}
              </b>
            )}
            <span>
              <Deed beat={beat} />
            </span>
          </li>
        );
      })}
    </ol>
  );
}
