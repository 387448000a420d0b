import { expect, test } from 'vitest';
import type { Spec } from '../engine/src/specs/grammar/spec.ts';
import { syntaxOf, titleOf } from '../engine/src/specs/grammar/syntax.ts';
import { SPECS } from '../engine/src/specs/index.ts';
import { LISTED_SPECS } from '../engine/src/specs/listed.ts';

function row(spec: Spec): string {
  const status = spec.unavailable ? `No: ${spec.unavailable.en}` : 'Yes';
  const syntax = spec.subcommands ? `${titleOf(spec)} subcommand` : syntaxOf(spec);
  return `| \`${syntax.replaceAll('|', '\\|')}\` | ${spec.arity} | ${spec.since} | ${spec.complexity} | ${status} |`;
}

function table(title: string, specs: Spec[]): string {
  const rows = specs.toSorted((a, b) => (titleOf(a) < titleOf(b) ? -1 : 1)).map(row);
  return [`## ${title}`, '', '| Command | Arity | Since | Time | Works |', '|---|---|---|---|---|', ...rows, ''].join(
    '\n',
  );
}

test('the table of commands is up to date', async () => {
  const listed = LISTED_SPECS;
  const groups = [...new Set(listed.map(({ group }) => group))];
  const page = [
    '# Commands',
    '',
    `Keyscope has ${listed.filter(({ nameWords }) => nameWords === 1).length} commands, ${listed.length} with subcommands.`,
    `${listed.filter(({ unavailable }) => unavailable).length} of those need something that a playground lacks, and answer with an error that says so.`,
    'The playground has a summary and an example for each at `#/commands`.',
    '',
    'This page is generated from the command specs: `npx vitest run --project unit docs/commands --update`.',
    '',
    ...groups.map((group) =>
      table(
        group,
        listed.filter((spec) => spec.group === group),
      ),
    ),
    table(
      'DEBUG subcommands',
      SPECS.filter((spec) => !listed.includes(spec)),
    ),
  ];
  await expect(page.join('\n')).toMatchFileSnapshot('commands.md');
});
