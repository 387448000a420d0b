import { Engine, loadScripting } from '@keyscope/engine';
import { errorText } from '@keyscope/engine/protocol/reply';
import { commandsIn } from '@keyscope/engine/script-text/expand';
import { readScript } from '@keyscope/engine/script-text/read-script';
import { specFor, SPECS } from '@keyscope/engine/specs/index';
import { beforeAll, expect, test } from 'vitest';
import { callOf } from '../console/language/call.ts';
import { findMistakes, grammarMistake } from '../console/language/mistakes.ts';
import { linkTo, searchSpecs, specAtSlug } from './catalogue.ts';
import { exampleOf } from './example.ts';

beforeAll(() => loadScripting());

test.each(SPECS.map((spec) => [spec.name, spec] as const))('the example of %s runs', (name, spec) => {
  const engine = new Engine({ now: Date.UTC(2027, 0, 1) });
  const client = engine.connect();
  const script = exampleOf(spec);
  const called: string[] = [];
  const errors: string[] = [];
  for (const argv of commandsIn(script, engine.server.env.random.data)) {
    const answer = engine.execute(client, argv);
    if (answer === undefined) engine.advance(60_000);
    called.push(specFor(argv)?.name ?? '', argv[0].toLowerCase());
    if (errorText(answer) && spec.example.length > 0 && spec.group !== 'cluster' && !specFor(argv)?.unavailable)
      errors.push(errorText(answer)!);
  }
  expect(errors).toEqual([]);
  const canOnlyFail = spec.unavailable !== undefined || name === 'debug|error';
  expect(called.includes(name) || canOnlyFail).toBe(true);

  const statements = readScript(script);
  expect(findMistakes(script, statements, -1)).toEqual([]);
  expect(statements.flatMap((statement) => grammarMistake(callOf(statement)) ?? [])).toEqual([]);
});

test('every command has an address of its own', () => {
  for (const spec of SPECS) expect(specAtSlug(linkTo(spec).split('/').at(-1)!)).toBe(spec);
});

test('search puts names first, and reads summaries in both languages', () => {
  const names = (query: string) => searchSpecs(query).map(({ name }) => name);
  expect(names('set')[0]).toBe('set');
  expect(names('object enc')[0]).toBe('object|encoding');
  expect(names('哈希 字段')).toContain('hget');
  expect(names('no such thing anywhere')).toEqual([]);
});
