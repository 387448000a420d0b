import { afterAll, expect, test } from 'vitest';
import { Reference } from '../../engine/test/support/reference.ts';
import { BareBackend } from '../../lessons/kit/bare-backend.ts';
import { complaints, eavesdrop, replay } from '../../lessons/test/real-server.ts';
import { quoteOf } from '../../lessons/test/text.ts';
import { STRUCTURES } from '../labs/choose/structures.ts';
import { trialsOf } from './claim.ts';
import { CLAIMS } from './deck.ts';
import { answersTo } from './evidence.ts';

const reference = await Reference.start();
afterAll(() => reference.stop());

// The examples for choosing a structure are shown, and checked, as a card's evidence is.
const SHOWN = [...CLAIMS, ...Object.entries(STRUCTURES).map(([id, structure]) => ({ id, ...structure }))];

test.each(SHOWN)('real Redis gives the evidence for $id', async (claim) => {
  const backend = new BareBackend();
  const { log, quote } = eavesdrop(backend.machine.engine, () => true);
  for (const { line, shows } of trialsOf(claim)) {
    const [answer] = await answersTo([line], backend);
    if (shows) quote(answer?.reply, quoteOf(shows));
  }
  expect(await replay(log, reference, complaints(/^(COMMAND DOCS|EVAL)/))).toEqual([]);
});
