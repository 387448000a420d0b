import { lower } from '../base/bytes.ts';
import * as acl from './acl/index.ts';
import * as array from './array/index.ts';
import * as bitmap from './bitmap/index.ts';
import * as cluster from './cluster/index.ts';
import * as connection from './connection/index.ts';
import * as debug from './debug/index.ts';
import * as generic from './generic/index.ts';
import * as geo from './geo/index.ts';
import * as hash from './hash/index.ts';
import * as hll from './hll/index.ts';
import * as list from './list/index.ts';
import * as persistence from './persistence/index.ts';
import * as pubsub from './pubsub/index.ts';
import * as scripting from './scripting/index.ts';
import * as server from './server/index.ts';
import * as set from './set/index.ts';
import * as stream from './stream/index.ts';
import * as string from './string/index.ts';
import * as transactions from './transactions/index.ts';
import * as vectorset from './vectorset/index.ts';
import * as zset from './zset/index.ts';
import { family, type Spec } from './grammar/spec.ts';

// A family's index exports its specs and nothing else.
const FAMILIES: Record<string, Spec>[] = [
  string,
  bitmap,
  hll,
  hash,
  list,
  set,
  zset,
  geo,
  stream,
  array,
  vectorset,
  generic,
  connection,
  server,
  transactions,
  pubsub,
  acl,
  cluster,
  scripting,
  persistence,
  debug,
];

/** HELP came later than the command in these. */
const HELP_SINCE: Record<string, string> = {
  client: '5.0.0',
  cluster: '5.0.0',
  command: '5.0.0',
  config: '5.0.0',
  module: '5.0.0',
  script: '5.0.0',
  object: '6.2.0',
  pubsub: '6.2.0',
  slowlog: '6.2.0',
  hotkeys: '8.6.1',
};

function helpFor({ name, group, since, acl }: Spec): Spec {
  return family(group)({
    name: `${name}|help`,
    since: HELP_SINCE[name] ?? since,
    acl,
    flags: ['loading', 'stale'],
    args: {},
    summary: { en: `List the subcommands of ${name.toUpperCase()}.`, zh: `列出 ${name.toUpperCase()} 的子命令。` },
    complexity: 'O(1)',
    example: [`${name.toUpperCase()} HELP`],
  });
}

const declared = FAMILIES.flatMap((specs) => Object.values(specs));

export const SPECS: readonly Spec[] = [...declared, ...declared.filter((spec) => spec.subcommands).map(helpFor)];

const BY_NAME = new Map(SPECS.map((spec) => [spec.name, spec]));

export function specNamed(name: string): Spec | undefined {
  return BY_NAME.get(lower(name));
}

export function subcommandsOf(container: Spec): Spec[] {
  return SPECS.filter((spec) => spec.name.startsWith(`${container.name}|`));
}

/** The spec that these words call; the container's own if its subcommand is missing or unknown. */
export function specFor(argv: readonly string[]): Spec | undefined {
  const spec = specNamed(argv[0] ?? '');
  if (spec?.nameWords !== 1) return undefined;
  return (spec.subcommands && specNamed(`${spec.name}|${argv[1]}`)) || spec;
}
