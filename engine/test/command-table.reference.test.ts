import { afterAll, beforeAll, expect, test } from 'vitest';
import { inPairs } from '../src/protocol/reply.ts';
import { Reference } from './support/reference.ts';
import { ask, EngineTarget, type Target } from './support/target.ts';
import type { Wire } from './support/wire.ts';

let reference: Reference;
const engine = new EngineTarget();

beforeAll(async () => {
  reference = await Reference.start();
});
afterAll(() => reference.stop());

/** Key specs carry notes in Redis's own words, which ours leave out. */
function text({ items, text: own }: Wire): string {
  if (!items) return own ?? '';
  return `[${items
    .slice(items[0]?.text === 'notes' ? 2 : 0)
    .map(text)
    .join(' ')}]`;
}

function infoLines({ items }: Wire): string[] {
  const [name, ...facts] = items!.slice(0, -1).map(text);
  const fields = ['arity', 'flags', 'first key', 'last key', 'key step', 'categories', 'tips', 'key specs'];
  return [...facts.map((fact, i) => `${name} ${fields[i]} ${fact}`), ...items!.at(-1)!.items!.flatMap(infoLines)];
}

function docLines({ items }: Wire): string[] {
  return inPairs(items!).flatMap(([name, docs]) =>
    inPairs(docs.items!).flatMap(([field, value]) => {
      if (field.text === 'subcommands') return docLines(value);
      return ['since', 'group', 'deprecated_since'].includes(field.text!)
        ? `${name.text} ${field.text} ${value.text}`
        : [];
    }),
  );
}

async function expectSameLines(linesOf: (target: Target) => Promise<string[]>): Promise<void> {
  const [ours, theirs] = [new Set(await linesOf(engine)), new Set(await linesOf(reference))];
  const differences = [
    ...[...ours].filter((line) => !theirs.has(line)).map((line) => `${line} (ours)`),
    ...[...theirs].filter((line) => !ours.has(line)).map((line) => `${line} (Redis)`),
  ];
  expect(differences.sort().join('\n')).toBe('');
}

test("every command's arity, flags, keys, categories and tips are Redis's", () =>
  expectSameLines(async (target) => (await ask(target, ['COMMAND'])).items!.flatMap(infoLines)));

test("every command's group and versions are Redis's", () =>
  expectSameLines(async (target) => docLines(await ask(target, ['COMMAND', 'DOCS']))));

test("the settings and their defaults are Redis's", () =>
  expectSameLines(async (target) =>
    inPairs((await ask(target, ['CONFIG', 'GET', '*'])).items!.map(text))
      .filter(([name]) => !['dir', 'port', 'enable-debug-command'].includes(name))
      .map((setting) => setting.join(' ')),
  ));
