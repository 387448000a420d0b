import { afterAll, expect, test } from 'vitest';
import { Reference } from '../../engine/test/support/reference.ts';
import { BareBackend } from '../../lessons/kit/bare-backend.ts';
import { eavesdrop } from '../../lessons/test/eavesdrop.ts';
import { quoteOf } from '../../lessons/test/quote.ts';
import { replay } from '../../lessons/test/real-server.ts';
import { trialsOf } from './claim.ts';
import { answersTo } from './evidence.ts';
import { SHOWN } from './testing.ts';

const reference = await Reference.start();
afterAll(() => reference.stop());

test.each(SHOWN)('real Redis gives the evidence for $id', async (claim) => {
  const backend = new BareBackend();
  const { log, quote } = eavesdrop(backend.machine.engine, () => true);
  for (const { line, shows } of trialsOf(claim)) {
    const [answer] = await answersTo([line], backend);
    if (shows) quote(answer?.reply, quoteOf(shows));
  }
  expect(await replay(log, reference, /^(COMMAND DOCS|EVAL)/)).toEqual([]);
});
