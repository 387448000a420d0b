import type { ExperimentModule, Report, Request, Snapshot } from './experiment.ts';

const EXPERIMENTS = import.meta.glob<ExperimentModule<unknown>>('../*/*.experiment.ts', { eager: true });
const REPORT_EVERY_MS = 60;

function report(message: Report<unknown>): void {
  postMessage(message);
}

async function run({ name, input }: Request): Promise<void> {
  const { experiment, prepare } = EXPERIMENTS[`../${name}.experiment.ts`];
  await prepare?.(input);
  let reportedAt = performance.now();
  let latest: Snapshot<unknown> | undefined;
  for (latest of experiment(input)) {
    if (performance.now() - reportedAt < REPORT_EVERY_MS) continue;
    report({ ...latest, done: false });
    reportedAt = performance.now();
  }
  report({ ...latest!, done: true });
}

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  run(data).catch((error: Error) => report({ failure: error.message }));
});
