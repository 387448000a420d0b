import { readFileSync, writeFileSync } from 'node:fs';
import { Reference } from '../support/reference.ts';
import { parseTranscript, play, printTranscript, transcriptFiles } from './transcript.ts';

const reference = await Reference.start();
for (const file of process.argv.length > 2 ? process.argv.slice(2) : transcriptFiles()) {
  const cases = parseTranscript(readFileSync(file, 'utf8'));
  for (const testCase of cases) {
    const resp2 = await play(testCase, reference, 2);
    const resp3 = await play(testCase, reference, 3);
    testCase.steps.forEach(
      (step, i) => (step.replies = { 2: resp2[i], 3: resp3[i] === resp2[i] ? undefined : resp3[i] }),
    );
  }
  writeFileSync(file, printTranscript(cases));
}
await reference.stop();
