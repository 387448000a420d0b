import { Clapperboard, FastForward, Play } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { Script } from '../../../lessons/kit/lesson.ts';
import { LEARNER, readMoves } from '../../../lessons/kit/moves.ts';
import { useMessages } from '../../i18n/index.ts';
import { messages } from '../messages.ts';
import { useStepRun, useStepState } from '../step-run.ts';
import { MoveText } from './MoveText.tsx';
import styles from './ScriptBlock.module.css';
import { TimeLine } from './TimeLine.tsx';

const ICONS = { command: Play, tool: Play, skip: FastForward, scene: Clapperboard };

/** A script's time line is worth showing once someone other than the learner has acted. */
export function TimeLineOf({ script }: { readonly script: Script }): ReactNode {
  const beats = useStepState(({ story }) => story.timeLines[script]);
  return beats?.some(({ actor }) => actor !== undefined && actor !== LEARNER) && <TimeLine beats={beats} />;
}

export function ScriptBlock({ script }: { readonly script: Script }): ReactNode {
  const t = useMessages(messages);
  const run = useStepRun();
  const playing = useStepState((state) => state.playing);
  const timeLines = useStepState(({ story }) => story.timeLines);
  const moves = useMemo(() => readMoves(script), [script]);
  const several = moves.filter(({ kind }) => kind !== 'comment').length > 1;
  const busy = playing !== undefined;
  return (
    <>
      <div className={styles.block} data-script>
        {moves.map((move, i) => {
          if (move.kind === 'comment') return <MoveText key={i} move={move} />;
          const Icon = ICONS[move.kind];
          return (
            <button
              key={i}
              type="button"
              title={t.run}
              aria-disabled={busy}
              data-kind={move.kind}
              data-ran={move.source in timeLines || script in timeLines || undefined}
              onClick={() => void run.play(move.source)}
            >
              <Icon aria-hidden />
              <MoveText move={move} />
            </button>
          );
        })}
        {several && (
          <button type="button" className={styles.all} aria-disabled={busy} onClick={() => void run.play(script)}>
            {t.runAll}
          </button>
        )}
      </div>
      {several && <TimeLineOf script={script} />}
      {moves.map(({ kind, source }, i) => kind === 'scene' && <TimeLineOf key={i} script={source} />)}
    </>
  );
}
