import { batchOf } from './measure.ts';
import type { Operation } from './operations.ts';
import type { Run } from './subjects.ts';

/** Replies that depend on chance, the clock, a table's order, a format or rounding. Only their sizes are compared. */
const VARIES = /^(TIME|RANDOMKEY|.RAND\w+|DUMP|XADD|PFCOUNT|GEO(POS|DIST|HASH))\b/;
/** Each server or client has its own form of these, or its own facts to tell. Any reply with something in it counts. */
const OWN_FORM = /^(.?SCAN|HELLO|INFO|LOLWUT|ROLE|LASTSAVE|COMMAND|XINFO STREAM|.?(UN)?SUBSCRIBE)\b/;

function scalars(reply: unknown): string[] {
  if (Array.isArray(reply)) return reply.flatMap(scalars);
  if (reply instanceof Map) return scalars([...reply]);
  if (reply instanceof Set) return scalars([...reply]);
  if (reply instanceof Uint8Array) return [Buffer.from(reply).toString()];
  if (typeof reply === 'object' && reply !== null) return scalars(Object.entries(reply));
  if (typeof reply === 'string') return [reply];
  return [reply === null || reply === undefined ? 'null' : `${Number(reply)}`];
}

/** What a newly filled subject answers to a few rounds of the operation, in a form that all clients share. */
export async function answersTo(operation: Operation, size: number, run: Run): Promise<string> {
  const answers = [];
  for (const argv of batchOf(operation, size, 3)) {
    const items = scalars(await run([argv]));
    const line = argv.join(' ');
    answers.push(OWN_FORM.test(line) ? items.some(Boolean) : VARIES.test(line) ? items.length : items.sort());
  }
  return JSON.stringify(answers);
}
