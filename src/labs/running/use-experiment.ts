import { useEffect, useState } from 'react';
import type { Measuring, Report, Request } from './experiment.ts';

/** Lets typing or dragging pause before a run starts. */
const START_DELAY_MS = 150;

interface Status<Input, Result> {
  readonly state: 'running' | 'done' | 'stopped' | 'failed';
  readonly progress: number;
  readonly failure?: string;
  /** The latest result with the input that gave it; the previous run's until the new one reports. */
  readonly shown?: { readonly input: Input; readonly result: Result };
}

export interface Run<Input, Result> extends Status<Input, Result> {
  readonly stop: () => void;
  readonly restart: () => void;
}

/** Keeps an idle worker for the next run. A busy one cannot listen, so stopping ends it. */
class Runner {
  private worker: Worker | undefined;
  private busy = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  start<Result>(request: Request, listen: (report: Report<Result>) => void): void {
    this.timer = setTimeout(() => {
      this.worker ??= new Worker(new URL('./lab.worker.ts', import.meta.url), { type: 'module' });
      this.worker.onmessage = ({ data }: MessageEvent<Report<Result>>) => {
        this.busy = 'done' in data && !data.done;
        listen(data);
      };
      this.worker.onerror = (event) => {
        this.close();
        listen({ failure: event.message ?? event.type });
      };
      this.busy = true;
      this.worker.postMessage(request);
    }, START_DELAY_MS);
  }

  stop(): void {
    clearTimeout(this.timer);
    if (this.busy) this.close();
  }

  close(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.busy = false;
  }
}

type Experiment = (input: never) => Measuring<unknown>;
type InputOf<E extends Experiment> = Parameters<E>[0];
type ResultOf<E extends Experiment> = ReturnType<E> extends Measuring<infer Result> ? Result : never;

/** Runs `<name>.experiment.ts` in a worker whenever the input, which is JSON, changes. No input, no run. */
export function useExperiment<E extends Experiment>(
  name: string,
  input: InputOf<E> | undefined,
): Run<InputOf<E>, ResultOf<E>> {
  const [runner] = useState(() => new Runner());
  const [attempt, setAttempt] = useState(0);
  const [status, setStatus] = useState<Status<InputOf<E>, ResultOf<E>> & { readonly of?: string }>({
    state: 'running',
    progress: 0,
  });
  const json = JSON.stringify(input) as string | undefined;
  const current = `${attempt} ${json}`;
  useEffect(() => () => runner.close(), [runner]);
  useEffect(() => {
    if (json === undefined) return undefined;
    const sent = JSON.parse(json) as InputOf<E>;
    runner.start<ResultOf<E>>({ name, input: sent }, (report) => {
      if ('failure' in report) return setStatus({ of: current, state: 'failed', progress: 0, failure: report.failure });
      const { done, progress, result } = report;
      setStatus({ of: current, state: done ? 'done' : 'running', progress, shown: { input: sent, result } });
    });
    return () => runner.stop();
  }, [runner, name, json, current]);
  return {
    ...(status.of === current ? status : { state: 'running', progress: 0, shown: status.shown }),
    stop: () => {
      runner.stop();
      setStatus((known) => ({
        ...known,
        of: current,
        state: 'stopped',
        shown: known.of === current ? known.shown : undefined,
      }));
    },
    restart: () => setAttempt(attempt + 1),
  };
}
