import { Pause, Play, RotateCcw, StepBack, StepForward } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { Button, IconButton } from '../design/Button.tsx';
import { Menu, MenuItem } from '../design/Menu.tsx';
import { useMessages } from '../i18n/index.ts';

import { messages } from './messages.ts';
import type { Step } from './storyboard.ts';
import styles from './Transport.module.css';
import type { Playback } from './use-playback.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4];
/** A screen reader could not keep up with steps briefer than this. */
const SPOKEN_FROM_MS = 1000;

interface TransportProps {
  readonly steps: readonly Step[];
  readonly playback: Playback;
  readonly caption: string;
}

export function Transport({ steps, playback, caption }: TransportProps): ReactNode {
  const t = useMessages(messages);
  const { index, playing, speed, seek, toggle, setSpeed } = playback;
  const last = Math.max(0, steps.length - 1);
  const share = (at: number): string => `${last === 0 ? 100 : (100 * at) / last}%`;
  const spoken = !playing || steps[index].ms / speed >= SPOKEN_FROM_MS;
  const ended = last > 0 && index === last;
  return (
    <div className={styles.transport}>
      <p className={styles.caption} data-caption aria-live={spoken ? 'polite' : 'off'} aria-atomic>
        {caption}
      </p>
      <div className={styles.controls}>
        <IconButton icon={StepBack} label={t.back} disabled={index === 0} onClick={() => seek(index - 1)} />
        <IconButton
          variant="primary"
          icon={playing ? Pause : ended ? RotateCcw : Play}
          label={playing ? t.pause : ended ? t.replay : t.play}
          disabled={last === 0}
          onClick={toggle}
        />
        <IconButton icon={StepForward} label={t.forward} disabled={index === last} onClick={() => seek(index + 1)} />
        <div className={styles.track} style={{ '--done': share(index) } as CSSProperties}>
          <div className={styles.landmarks}>
            {steps.map(({ highlight }, at) => highlight && <i key={at} style={{ left: share(at) }} />)}
          </div>
          <input
            type="range"
            aria-label={t.step}
            aria-valuetext={`${index + 1} / ${last + 1}. ${caption}`}
            min={0}
            max={last}
            value={index}
            disabled={last === 0}
            onChange={(event) => seek(event.target.valueAsNumber)}
          />
        </div>
        <span className={styles.counter}>
          {index + 1} / {last + 1}
        </span>
        <Menu
          trigger={
            <Button variant="quiet" className={styles.speed} aria-label={`${t.speed}: ${speed}×`} title={t.speed}>
              {speed}×
            </Button>
          }
        >
          {SPEEDS.map((option) => (
            <MenuItem key={option} checked={option === speed} onSelect={() => setSpeed(option)}>
              {option}×
            </MenuItem>
          ))}
        </Menu>
      </div>
    </div>
  );
}
