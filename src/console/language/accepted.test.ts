import { readScript } from '@keyscope/engine/script-text/read-script';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parseTranscript, transcriptFiles } from '../../../engine/test/transcripts/transcript.ts';
import { findMistakes } from './mistakes.ts';

/** Directives, and lines with words that the transcript fills in. */
const NOT_AS_TYPED = /^[!#<]|\{(previous|[^{}]*(\.\.|\*)[^{}]*)\}/;
/** A queued command has not been parsed yet. */
const NOT_ACCEPTED = /^(-["A-Z]|\+QUEUED)/;

/** Mistakes all the same: Redis had its answer, as for a missing key, before it read that far. */
const OVERLOOKED = ['ARLASTITEMS s 0 x', 'GEORADIUSBYMEMBER none b x yards', 'LINDEX none x', 'VSIM none foo a b'];

it('marks no line that real Redis accepted', () => {
  const steps = transcriptFiles().flatMap((file) =>
    parseTranscript(readFileSync(file, 'utf8')).flatMap(({ steps }) => steps),
  );
  const accepted = steps
    .filter(({ replies }) => replies[2] !== undefined && !NOT_ACCEPTED.test(replies[2]))
    .map(({ line }) => line.replace(/^@\w+ | +~[a-z]+( \d+)?$/g, ''))
    .filter((line) => !NOT_AS_TYPED.test(line) && !OVERLOOKED.includes(line));
  expect(accepted.length).toBeGreaterThan(2000);
  const marked = [...new Set(accepted)].flatMap((line) =>
    findMistakes(line, readScript(line), -1).map(({ message }) => `${line}  ->  ${message.en}`),
  );
  expect(marked).toEqual([]);
});
