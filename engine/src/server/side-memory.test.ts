import { beforeAll, expect, test } from 'vitest';
import { ask, machineWith } from '../history/testing.ts';
import { errorText } from '../protocol/reply.ts';
import { loadScripting } from '../scripting/loader.ts';

beforeAll(loadScripting);

const BIG = 'x'.repeat(1_000_000);
const FULL = /^OOM the playground holds at most 256 MB of queued/;

test('a queue past the ceiling is refused, EXEC then runs nothing, and the room comes back', () => {
  const machine = machineWith(['MULTI']);
  expect(errorText(ask(machine, `2000 SET k ${BIG}`))).toMatch(FULL);
  expect(errorText(ask(machine, 'EXEC'))).toMatch(/^EXECABORT/);
  ask(machine, 'MULTI');
  ask(machine, 'EXISTS k');
  expect(ask(machine, 'EXEC')).toEqual([0]);
});

test.each([
  [`WATCH {i}${BIG}`, 'UNWATCH'],
  [`SUBSCRIBE {i}${BIG}`, 'RESET'],
])('names past the ceiling are refused until they are let go (%#)', (line, release) => {
  const machine = machineWith([]);
  expect(errorText(ask(machine, `REPEAT 300 ${line}`))).toMatch(FULL);
  ask(machine, release);
  expect(errorText(ask(machine, `REPEAT 1 ${line}`))).toBeUndefined();
});

test('many transactions one after another never add up to the ceiling', () => {
  const machine = machineWith([]);
  for (let i = 0; i < 3; i++) {
    ask(machine, 'MULTI');
    ask(machine, `1001 STRLEN ${BIG.slice(0, 150_000)}`);
    expect(ask(machine, 'EXEC')).toHaveLength(1001);
  }
});

test("the replies of one EXEC share a ceiling, which never withholds a write's", () => {
  const machine = machineWith([`RPUSH list ${BIG}`, 'MULTI', '600 LINDEX list 0', 'LPOP list']);
  const replies = ask(machine, 'EXEC');
  expect(replies[0]).toBe(BIG);
  expect(errorText(replies[599])).toMatch(/replies hold at most 512 MB/);
  expect(replies[600]).toBe(BIG);
});
