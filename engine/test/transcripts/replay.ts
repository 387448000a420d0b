import { readFileSync } from 'node:fs';
import { EngineTarget } from '../support/target.ts';
import { differences, parseTranscript, transcriptFiles } from './transcript.ts';

let failures = 0;
for (const file of process.argv.length > 2 ? process.argv.slice(2) : transcriptFiles()) {
  for (const testCase of parseTranscript(readFileSync(file, 'utf8'))) {
    const found = await differences(testCase, new EngineTarget());
    if (found.length > 0) console.log(`${file} ${testCase.title}\n${found.slice(0, 8).join('\n')}`);
    failures += found.length;
  }
}
console.log(`${failures} differences`);
process.exitCode = failures > 0 ? 1 : 0;
