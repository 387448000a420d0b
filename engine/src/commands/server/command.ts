import { lower, type Bytes } from '../../base/bytes.ts';
import { fail } from '../../base/errors.ts';
import { matchesGlobIgnoringCase } from '../../base/glob.ts';
import { reply, type Reply } from '../../protocol/reply.ts';
import type { Server } from '../../server/server.ts';
import { categoriesOf } from '../../specs/grammar/categories.ts';
import { keyPositions } from '../../specs/grammar/key-names.ts';
import { acceptsWordCount, type Spec } from '../../specs/grammar/spec.ts';
import { LISTED_SPECS, listedName, listedSpecFor, listedSpecNamed } from '../../specs/listed.ts';
import {
  COMMAND,
  COMMAND_COUNT,
  COMMAND_DOCS,
  COMMAND_GETKEYS,
  COMMAND_GETKEYSANDFLAGS,
  COMMAND_INFO,
  COMMAND_LIST,
} from '../../specs/server/index.ts';
import { implement } from '../implement.ts';
import { nameAndDocs } from './command-docs.ts';
import { commandInfo, statusSet } from './command-info.ts';
import { repliesByName } from './replies-by-name.ts';

const TOP_LEVEL = LISTED_SPECS.filter((spec) => spec.nameWords === 1);

const FILTERS: Record<'MODULE' | 'ACLCAT' | 'PATTERN', (spec: Spec, value: string) => boolean> = {
  MODULE: (spec, name) => spec.flags.includes('module') && spec.group === name,
  ACLCAT: (spec, category) => categoriesOf(spec).includes(lower(category)),
  PATTERN: (spec, pattern) => matchesGlobIgnoringCase(pattern, spec.name),
};

function keysIn(argv: readonly Bytes[]): { key: Bytes; flags: readonly string[] }[] {
  const spec = listedSpecFor(argv) ?? fail('ERR Invalid command specified');
  if (spec.keySpecs.every(({ flags }) => flags.includes('not_key'))) fail('ERR The command has no key arguments');
  if (!acceptsWordCount(spec, argv.length)) fail('ERR Invalid number of arguments specified for command');
  const found = keyPositions(spec, argv);
  if (found.length === 0 && !spec.flags.includes('no_mandatory_keys'))
    fail('ERR Invalid arguments specified for command');
  return found.map(({ index, flags }) => ({ key: argv[index], flags: flags.filter((flag) => flag !== 'incomplete') }));
}

export const command = implement(COMMAND, () => TOP_LEVEL.map(commandInfo));

export const commandCount = implement(COMMAND_COUNT, () => TOP_LEVEL.length);

function forEachNamed(
  { limits }: Server,
  names: readonly string[] | undefined,
  itemsFor: (spec: Spec | undefined) => Reply[],
): Reply[] {
  return names
    ? repliesByName(limits, names.map(lower), (name) => itemsFor(listedSpecNamed(name)))
    : TOP_LEVEL.flatMap(itemsFor);
}

export const commandInfos = implement(COMMAND_INFO, ({ server }, { commandNames }) =>
  forEachNamed(server, commandNames, (spec) => [spec ? commandInfo(spec) : null]),
);

export const commandDocs = implement(COMMAND_DOCS, ({ server }, { commandNames }) =>
  reply.map(forEachNamed(server, commandNames, (spec) => (spec ? nameAndDocs(spec) : []))),
);

export const commandList = implement(COMMAND_LIST, (_, { filter }) =>
  LISTED_SPECS.filter((spec) => !filter || FILTERS[filter.token](spec, filter.value)).map(listedName),
);

export const commandGetkeys = implement(COMMAND_GETKEYS, ({ argv }) => keysIn(argv.slice(2)).map(({ key }) => key));

export const commandGetkeysandflags = implement(COMMAND_GETKEYSANDFLAGS, ({ argv }) =>
  keysIn(argv.slice(2)).map(({ key, flags }) => [key, statusSet(flags)]),
);
