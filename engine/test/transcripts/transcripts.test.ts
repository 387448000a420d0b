import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { EngineTarget } from '../support/target.ts';
import { differences, parseTranscript, transcriptFiles } from './transcript.ts';

for (const file of transcriptFiles()) {
  describe(relative(import.meta.dirname, file), () => {
    for (const testCase of parseTranscript(readFileSync(file, 'utf8'))) {
      test(testCase.title, async () => expect(await differences(testCase, new EngineTarget())).toEqual([]));
    }
  });
}
