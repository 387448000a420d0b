import { ChevronDown, Pause, Play } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { Button, IconButton } from '../design/Button.tsx';
import { Menu, MenuItem, MenuLabel, MenuSeparator } from '../design/Menu.tsx';
import { TIME_UNITS } from '../i18n/format.ts';
import { LOCALES, useLanguage, useMessages } from '../i18n/index.ts';
import { useWorkspace, useWorkspaceState } from '../workspace/context.ts';
import styles from './Clock.module.css';
import { messages } from './messages.ts';

const SkipDialog = lazy(() => import('./SkipDialog.tsx'));

const SPEEDS = [1, 10, 60] as const;
const SKIPS = ['s', 'm', 'h', 'd'] as const;

function Reading(): ReactNode {
  const locale = LOCALES[useLanguage()];
  const date = new Date(useWorkspaceState(({ now }) => now - (now % 1000)));
  return (
    <span role="timer" className={styles.reading}>
      <span className={styles.date}>{date.toLocaleDateString(locale, { dateStyle: 'medium' })} </span>
      {date.toLocaleTimeString(locale, { hourCycle: 'h23' })}
    </span>
  );
}

export function Clock(): ReactNode {
  const t = useMessages(messages);
  const workspace = useWorkspace();
  const inPast = useWorkspaceState((state) => state.timeline.inPast);
  const stopped = useWorkspaceState((state) => state.paused) || inPast;
  const speed = useWorkspaceState((state) => state.speed);
  const [asking, setAsking] = useState(false);
  return (
    <div role="group" aria-label={t.clock} className={styles.clock} data-stopped={stopped || undefined}>
      <IconButton
        icon={stopped ? Play : Pause}
        label={inPast ? t.resumeFromPast : stopped ? t.resume : t.pause}
        className={styles.toggle}
        onClick={() => workspace.setClock({ paused: !stopped })}
      />
      <Menu
        trigger={
          <Button variant="quiet" title={t.options} className={styles.face}>
            <Reading />
            {speed !== 1 && <span className={styles.speed}>{speed}×</span>}
            <ChevronDown aria-hidden />
          </Button>
        }
      >
        <MenuLabel>{t.speed}</MenuLabel>
        {SPEEDS.map((choice) => (
          <MenuItem
            key={choice}
            checked={choice === speed}
            hint={`${choice}×`}
            onSelect={() => workspace.setClock({ speed: choice })}
          >
            {t.speeds[choice]}
          </MenuItem>
        ))}
        <MenuSeparator />
        {SKIPS.map((unit) => (
          <MenuItem key={unit} onSelect={() => void workspace.skip(TIME_UNITS[unit])}>
            {t.skip[unit]}
          </MenuItem>
        ))}
        <MenuItem onSelect={() => setAsking(true)}>{t.skipAny}</MenuItem>
      </Menu>
      {SKIPS.map((unit) => (
        <Button
          key={unit}
          variant="quiet"
          title={t.skip[unit]}
          className={styles.skip}
          onClick={() => void workspace.skip(TIME_UNITS[unit])}
        >
          +1{unit}
        </Button>
      ))}
      <Suspense>{asking && <SkipDialog onClose={() => setAsking(false)} />}</Suspense>
    </div>
  );
}
