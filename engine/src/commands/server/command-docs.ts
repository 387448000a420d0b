import { lower, utf8 } from '../../base/bytes.ts';
import { reply, type Reply } from '../../protocol/reply.ts';
import type { Args, Grammar, Role, TokenGrammar } from '../../specs/grammar/args.ts';
import type { Spec } from '../../specs/grammar/spec.ts';
import { itemName, labelOf } from '../../specs/grammar/syntax.ts';
import { subcommandsOf } from '../../specs/index.ts';
import { listedName } from '../../specs/listed.ts';
import { statusSet } from './command-info.ts';

/** An argument in the terms of COMMAND DOCS, from which redis-cli builds its hints. */
interface Argument {
  readonly name: string;
  readonly type: string;
  readonly token?: string;
  readonly optional?: boolean;
  readonly multiple?: boolean;
  readonly multiple_token?: boolean;
  readonly parts?: readonly Argument[];
}

const TYPES: Partial<Record<Role, string>> = {
  key: 'key',
  pattern: 'pattern',
  integer: 'integer',
  cursor: 'integer',
  double: 'double',
  timeout: 'double',
  'unix-time': 'unix-time',
};

function asOne(name: string, parts: Argument[]): Argument {
  return parts.length === 1 ? parts[0] : { name, type: 'block', parts };
}

function tokenArgument(name: string, { choices, yields }: TokenGrammar): Argument {
  const repeats = yields === 'values';
  const parts = Object.entries(choices).map(([token, next]): Argument => {
    if (!next) return { name: lower(token), type: 'pure-token', token };
    const value = asOne(name, argumentsOf(repeats ? itemName(name) : name, next));
    const led = value.token || value.optional ? { name, type: 'block', parts: [value] } : value;
    return repeats ? { ...led, token, multiple: true, multiple_token: true } : { ...led, token };
  });
  return parts.length === 1 ? parts[0] : { name, type: 'oneof', parts };
}

function requiredArguments(name: string, grammar: Grammar): Argument[] {
  const label = labelOf(name, grammar);
  switch (grammar.kind) {
    case 'value':
      return [{ name: label, type: TYPES[grammar.role] ?? 'string' }];
    case 'token':
      return [tokenArgument(label, grammar)];
    case 'block':
      return allArguments(grammar.parts);
    case 'list': {
      const items = { ...asOne(label, argumentsOf(itemName(label), grammar.item)), multiple: true };
      return grammar.count ? [...argumentsOf(`num${name}`, grammar.count), items] : [items];
    }
  }
}

function argumentsOf(name: string, grammar: Grammar): Argument[] {
  const parts = requiredArguments(name, grammar);
  return grammar.optional ? [{ ...asOne(labelOf(name, grammar), parts), optional: true }] : parts;
}

function allArguments(args: Args): Argument[] {
  return Object.entries(args).flatMap(([name, grammar]) => argumentsOf(name, grammar));
}

/** Leaves out what does not apply. */
function recordOf(fields: Record<string, Reply | undefined | false>): Reply {
  return reply.map(
    Object.entries(fields).flatMap(([name, value]) => (value === undefined || value === false ? [] : [name, value])),
  );
}

function argumentDocs(args: readonly Argument[], nextKeySpec: () => number): Reply[] {
  return args.map((argument) => {
    const { name, type, token, parts } = argument;
    const flags = (['optional', 'multiple', 'multiple_token'] as const).filter((flag) => argument[flag]);
    return recordOf({
      name,
      type,
      display_text: !parts && name,
      key_spec_index: type === 'key' && nextKeySpec(),
      token,
      flags: flags.length > 0 && statusSet(flags),
      arguments: parts && argumentDocs(parts, nextKeySpec),
    });
  });
}

function commandDocs(spec: Spec): Reply {
  const { deprecated, where } = spec;
  const args = allArguments(spec.args);
  let keys = 0;
  return recordOf({
    summary: utf8(spec.summary.en),
    since: spec.since,
    group: spec.group === 'vectorset' ? 'module' : spec.group,
    complexity: utf8(where ? `${spec.complexity} for ${where.en}` : spec.complexity),
    module: spec.group === 'vectorset' && spec.group,
    doc_flags: deprecated && statusSet(['deprecated']),
    deprecated_since: deprecated?.since,
    replaced_by: deprecated && `\`${deprecated.use}\``,
    arguments: args.length > 0 && argumentDocs(args, () => Math.min(keys++, spec.keySpecs.length - 1)),
    subcommands: spec.subcommands === 'listed' && reply.map(subcommandsOf(spec).flatMap(nameAndDocs)),
  });
}

export function nameAndDocs(spec: Spec): Reply[] {
  return [listedName(spec), commandDocs(spec)];
}
