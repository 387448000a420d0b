import { Link, Play, SlidersHorizontal, Square, SquareTerminal } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../design/Button.tsx';
import { useIsPhone } from '../../design/media.ts';
import { toast } from '../../design/toast.ts';
import { closeUp } from '../../i18n/format.ts';
import { useMessages } from '../../i18n/index.ts';
import { openCommands } from '../../library/library.ts';
import type { Line } from '../../workspace/state.ts';
import { messages } from '../messages.ts';
import type { Run } from '../running/use-experiment.ts';
import styles from './Bench.module.css';

interface BenchProps {
  readonly run: Run<unknown, unknown>;
  readonly controls: ReactNode;
  readonly onReset: () => void;
  /** What the finished run means. */
  readonly verdict: () => string;
  /** Why the settings cannot be run. */
  readonly problem?: string;
  /** Absent while there is nothing to open. */
  readonly sandbox: { readonly name: string; readonly lines: () => readonly Line[] } | undefined;
  readonly method: readonly string[];
  readonly children: ReactNode;
}

/** An experiment's page: settings on one side; progress, the verdict and the charts on the other. */
export function Bench(props: BenchProps): ReactNode {
  const { run, controls, onReset, verdict, problem, sandbox, method, children } = props;
  const t = useMessages(messages);
  const isPhone = useIsPhone();
  const state = problem ? 'failed' : run.state;
  const sentences = {
    running: () => t.running,
    stopped: () => t.stopped,
    failed: () => problem ?? t.failed(run.failure ?? ''),
    done: verdict,
  };
  const copyLink = (): Promise<void> =>
    navigator.clipboard.writeText(location.href).then(
      () => toast({ text: t.copied }),
      () => toast({ tone: 'problem', text: t.notCopied }),
    );
  return (
    <div className={styles.bench} data-run={state}>
      <details className={styles.settings} open={!isPhone}>
        <summary>
          <SlidersHorizontal aria-hidden />
          {t.settings}
        </summary>
        <div>
          {controls}
          <Button onClick={() => onReset()}>{t.reset}</Button>
        </div>
      </details>
      <div className={styles.results}>
        <div className={styles.verdict}>
          <p role="status">{closeUp(sentences[state]())}</p>
          <div>
            <Button
              icon={state === 'running' ? Square : Play}
              disabled={!!problem}
              onClick={state === 'running' ? run.stop : run.restart}
            >
              {state === 'running' ? t.stop : t.again}
            </Button>
            <Button
              icon={SquareTerminal}
              disabled={!!problem || !sandbox}
              onClick={() => void openCommands(sandbox!.name, sandbox!.lines())}
            >
              {t.sandbox}
            </Button>
            <Button variant="quiet" icon={Link} onClick={() => void copyLink()}>
              <span className={isPhone ? 'visually-hidden' : undefined}>{t.copyLink}</span>
            </Button>
          </div>
          {state === 'running' && <progress aria-label={t.running} value={run.progress} />}
        </div>
        {!problem && children}
        <section className={styles.method}>
          <h2>{t.method}</h2>
          <ul>
            {method.map((sentence) => (
              <li key={sentence}>{sentence}</li>
            ))}
          </ul>
        </section>
      </div>
    </div>
  );
}
