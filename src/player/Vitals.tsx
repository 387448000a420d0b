/** The figures beside the picture: a conversion or the way to the next, memory, and the command's cost. */
import { specFor } from '@keyscope/engine/specs/index';
import type { Gauge } from '@keyscope/engine/types/value';
import type { ReactNode } from 'react';
import { Button } from '../design/Button.tsx';
import { useMessages, useText } from '../i18n/index.ts';
import { byteSize, figure } from '../views/kit/format.ts';
import type { Mode } from '../views/kit/view.ts';
import { causeOf } from '../views/shared/captions.ts';
import { useWorkspace } from '../workspace/context.ts';
import type { Run } from '../workspace/state.ts';
import type { Figures } from './figures.ts';
import { messages } from './messages.ts';
import type { Showing } from './showing.ts';
import type { Step } from './storyboard.ts';
import styles from './Vitals.module.css';

const NEAR_LIMIT = 0.85;
/** Less than a cache line is not worth a mention. */
const FEW_BYTES = 64;

function Bar({ share, tone }: { readonly share: number; readonly tone: 'payload' | 'near' | 'neutral' }): ReactNode {
  return (
    <div className={styles.bar} data-tone={tone}>
      <i style={{ width: `${Math.min(1, share) * 100}%` }} />
    </div>
  );
}

function Line({ name, children }: { readonly name: ReactNode; readonly children: ReactNode }): ReactNode {
  return (
    <div className={styles.line}>
      <span>{name}</span>
      <b>{children}</b>
    </div>
  );
}

function SettingLink({
  setting,
  children = setting,
}: {
  readonly setting: string;
  readonly children?: string;
}): ReactNode {
  const t = useMessages(messages);
  const workspace = useWorkspace();
  return (
    <button
      type="button"
      className={styles.setting}
      title={t.showSetting(setting)}
      onClick={() => workspace.offer(`CONFIG GET ${setting}`)}
    >
      {children}
    </button>
  );
}

function Conversion({ steps, index }: { readonly steps: readonly Step[]; readonly index: number }): ReactNode {
  const t = useMessages(messages);
  const text = useText();
  const at = steps.findLastIndex(({ frame }, turn) => turn <= index && frame.event.kind === 'conversion.begin');
  const begin = steps[at]?.frame.event;
  if (begin?.kind !== 'conversion.begin') return null;
  const { from, to, cause, bytes } = begin;
  const end = steps.slice(at).find(({ frame }) => frame.event.kind === 'conversion.end')?.frame.event;
  const after = end?.kind === 'conversion.end' ? end.bytes : bytes;
  const most = Math.max(bytes, after);
  return (
    <div className={styles.conversion} data-conversion>
      <h3>
        {from} → {to}
      </h3>
      <p>{text(causeOf(cause))}</p>
      {'setting' in cause && <SettingLink setting={cause.setting} />}
      <div className={styles.change}>
        <Line name={t.valueBefore}>{byteSize(bytes)}</Line>
        <Bar share={bytes / most} tone="neutral" />
        <Line name={t.valueAfter}>{byteSize(after)}</Line>
        <Bar share={after / most} tone="near" />
      </div>
    </div>
  );
}

function Gauges({ gauges }: { readonly gauges: readonly Gauge[] }): ReactNode {
  const t = useMessages(messages);
  return gauges.map(({ setting, measure, used, limit, next }, index) => (
    <div key={index} className={styles.fact} data-gauge={measure}>
      {next !== gauges[index - 1]?.next && <h3 className={styles.aside}>{t.nextConversion(next)}</h3>}
      <Line name={setting ? <SettingLink setting={setting}>{t.measures[measure]}</SettingLink> : t.measures[measure]}>
        {figure(used)} / {measure === 'entries' ? figure(limit) : byteSize(limit)}
      </Line>
      <Bar share={used / Math.max(1, limit)} tone={used >= limit * NEAR_LIMIT ? 'near' : 'neutral'} />
    </div>
  ));
}

/** Digits stored as an integer, or a compressed node, can take less room than the data that they stand for. */
function Memory({ detail: { bytes, payloadBytes } }: { readonly detail: Figures }): ReactNode {
  const t = useMessages(messages);
  return (
    <div className={styles.fact} title={t.memoryNote} data-memory>
      <Line name={t.memory}>{byteSize(bytes)}</Line>
      <Bar share={(payloadBytes ?? bytes) / bytes} tone={payloadBytes === undefined ? 'neutral' : 'payload'} />
      <p className={styles.aside}>
        {payloadBytes === undefined
          ? t.changing
          : payloadBytes <= bytes
            ? t.split(byteSize(payloadBytes), byteSize(bytes - payloadBytes))
            : t.packed(byteSize(payloadBytes))}
      </p>
    </div>
  );
}

function Cost({ run: { argv, recording, rounds = 1 } }: { readonly run: Run }): ReactNode {
  const t = useMessages(messages);
  const text = useText();
  const spec = argv && specFor(argv);
  if (!spec) return null;
  const { steps, bytesTouched } = recording;
  const manyBytes = bytesTouched >= FEW_BYTES;
  // Work on a string is all in its bytes: the one step is the lookup of its key.
  const onlyBytes = manyBytes && steps <= rounds;
  const name = spec.name.replace('|', ' ').toUpperCase();
  return (
    <div className={styles.fact} title={t.costNote} data-cost>
      <Line name={rounds > 1 ? `${name} × ${figure(rounds)}` : name}>
        {onlyBytes ? byteSize(bytesTouched) : t.steps(steps)}
      </Line>
      {manyBytes && <p className={styles.aside}>{t.bytesTouched(onlyBytes ? '' : byteSize(bytesTouched))}</p>}
      <p>
        <code>{spec.complexity}</code> {spec.where && <span className={styles.aside}>{text(spec.where)}</span>}
      </p>
    </div>
  );
}

interface VitalsProps {
  readonly showing: Showing;
  readonly index: number;
  readonly detail?: Figures;
  readonly demo?: Mode['demo'];
}

export function Vitals({ showing: { steps, run }, index, detail, demo }: VitalsProps): ReactNode {
  const text = useText();
  const workspace = useWorkspace();
  return (
    <>
      {demo && (
        <Button onClick={() => void workspace.run(workspace.state.activeClient, demo.lines)}>{text(demo.label)}</Button>
      )}
      <Conversion steps={steps} index={index} />
      {detail && <Gauges gauges={detail.gauges} />}
      {detail && <Memory detail={detail} />}
      {run && <Cost run={run} />}
    </>
  );
}
