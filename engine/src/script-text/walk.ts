import { upper, type Bytes } from '../base/bytes.ts';
import { RedisError } from '../base/errors.ts';
import type { Grammar, Role, TokenGrammar, ValueGrammar } from '../specs/grammar/args.ts';
import type { Spec } from '../specs/grammar/spec.ts';
import { argumentSyntax, itemName, labelOf } from '../specs/grammar/syntax.ts';

/** A place in a command's grammar that one word can fill. */
export type Slot =
  | { readonly kind: 'token'; readonly token: string; readonly syntax: string; readonly taken?: string }
  | { readonly kind: 'value'; readonly label: string; readonly grammar: ValueGrammar };

/** How far a command's words, finished or not, go through its grammar. */
export interface Walk {
  /** The slot of each word after the name. It is shorter than the words if one had no place. */
  readonly slots: readonly Slot[];
  /** The index in `argv` of the first word that has no place, or does not suit its place. */
  readonly misfit?: number;
  readonly complete: boolean;
  /** What the next word may be. */
  readonly next: readonly Slot[];
  /** The syntax still to come. */
  readonly remaining: string;
}

type Named<G extends Grammar = Grammar> = readonly [name: string, grammar: G];

type Task =
  | { readonly kind: 'argument'; readonly name: string; readonly grammar: Grammar }
  | { readonly kind: 'options'; readonly run: readonly Named<TokenGrammar>[]; readonly taken: Record<string, string> }
  | { readonly kind: 'items'; readonly name: string; readonly item: Grammar; readonly left?: number };

type Chain<T> = { readonly first: T; readonly rest: Chain<T> } | undefined;

interface Move {
  readonly slot: Slot;
  readonly after: (word: Bytes) => Chain<Task>;
}

/** One reading of the words so far: `BLPOP a 5` has two, as 5 may be a key or the timeout. */
interface Reading {
  readonly tasks: Chain<Task>;
  readonly filled: Chain<Slot>;
}

const MAX_READINGS = 6;
export const NUMERIC: readonly Role[] = ['integer', 'double', 'unix-time', 'timeout', 'cursor', 'score-bound'];

function toArray<T>(chain: Chain<T>): T[] {
  const items: T[] = [];
  for (let link = chain; link; link = link.rest) items.push(link.first);
  return items;
}

function argument(name: string, grammar: Grammar | null, rest: Chain<Task>): Chain<Task> {
  return grammar ? { first: { kind: 'argument', name, grammar }, rest } : rest;
}

function sequence(parts: readonly Named[], after: Chain<Task>): Chain<Task> {
  let tasks = after;
  for (const [name, grammar] of parts.toReversed()) {
    if (grammar.kind !== 'token' || !grammar.optional) tasks = argument(name, grammar, tasks);
    else if (tasks !== after && tasks?.first.kind === 'options') {
      tasks = { first: { ...tasks.first, run: [[name, grammar], ...tasks.first.run] }, rest: tasks.rest };
    } else tasks = { first: { kind: 'options', run: [[name, grammar]], taken: {} }, rest: tasks };
  }
  return tasks;
}

function tokenMoves(
  [name, grammar]: Named<TokenGrammar>,
  rest: (token: string) => Chain<Task>,
  taken?: string,
): Move[] {
  const nextName = grammar.yields === 'values' ? itemName(name) : name;
  return Object.entries(grammar.choices).map(([token, next]) => ({
    slot: { kind: 'token', token, syntax: next ? argumentSyntax(nextName, next) : '', taken },
    after: () => argument(nextName, next, rest(token)),
  }));
}

function valueMove(name: string, grammar: ValueGrammar, after: Move['after']): Move {
  return { slot: { kind: 'value', label: labelOf(name, grammar), grammar }, after };
}

function argumentMoves(name: string, grammar: Grammar, rest: Chain<Task>): (Move | 'end')[] {
  switch (grammar.kind) {
    case 'value':
      return [valueMove(name, grammar, () => rest)];
    case 'token':
      return tokenMoves([name, grammar], () => rest);
    case 'block':
      return movesFrom(sequence(Object.entries(grammar.parts), rest));
    case 'list': {
      const items = { kind: 'items', name: itemName(labelOf(name, grammar)), item: grammar.item } as const;
      if (!grammar.count) return argumentMoves(items.name, items.item, { first: items, rest });
      const counted = (word: Bytes): Chain<Task> => ({ first: { ...items, left: Number(word) || 0 }, rest });
      return [valueMove(`num${name}`, grammar.count, counted)];
    }
  }
}

function movesFrom(tasks: Chain<Task>): (Move | 'end')[] {
  if (!tasks) return ['end'];
  const { first: task, rest } = tasks;
  switch (task.kind) {
    case 'argument':
      return [...argumentMoves(task.name, task.grammar, rest), ...(task.grammar.optional ? movesFrom(rest) : [])];
    case 'options': {
      const moves = task.run.flatMap(([name, grammar]) => {
        const taking = (token: string): Chain<Task> =>
          grammar.yields === 'values' ? tasks : { first: { ...task, taken: { ...task.taken, [name]: token } }, rest };
        return tokenMoves([name, grammar], taking, task.taken[name]);
      });
      return [...moves, ...movesFrom(rest)];
    }
    case 'items': {
      const { name, item, left } = task;
      if (left === undefined) return [...argumentMoves(name, item, tasks), ...movesFrom(rest)];
      return left > 0 ? argumentMoves(name, item, { first: { ...task, left: left - 1 }, rest }) : movesFrom(rest);
    }
  }
}

function taskSyntax(task: Task): string[] {
  if (task.kind === 'argument') return [argumentSyntax(task.name, task.grammar)];
  if (task.kind === 'options')
    return task.run.filter(([name]) => !task.taken[name]).map((part) => argumentSyntax(...part));
  const item = argumentSyntax(task.name, task.item);
  if (task.left === undefined) return [`[${item} ...]`];
  return task.left > 3 ? [`${item} ...`] : Array.from({ length: task.left }, () => item);
}

function suits(slot: Slot, word: Bytes): boolean {
  if (slot.kind === 'token') return slot.taken === undefined || slot.taken === slot.token;
  const { read, role } = slot.grammar;
  if (!read) return !NUMERIC.includes(role) || /\d|inf|^[-+[(]|^$/i.test(word);
  try {
    read(word);
    return true;
  } catch (error) {
    if (error instanceof RedisError) return false;
    throw error;
  }
}

function openMoves({ tasks }: Reading): Move[] {
  return movesFrom(tasks).filter((move) => move !== 'end');
}

/** Follows `argv` through the spec's grammar. A word for which `isWildcard` holds suits any value's place. */
export function walk(spec: Spec, argv: readonly Bytes[], isWildcard?: (word: Bytes) => boolean): Walk {
  let readings: Reading[] = [{ tasks: sequence(Object.entries(spec.args), undefined), filled: undefined }];
  let misfit: number | undefined;
  let stuck = false;
  for (let i = spec.nameWords; i < argv.length && !stuck; i++) {
    const word = argv[i];
    const token = word.length < 32 ? upper(word) : '';
    const placed = readings.flatMap((reading) =>
      openMoves(reading)
        .filter(({ slot }) => slot.kind === 'value' || slot.token === token)
        .sort((a, b) => Number(a.slot.kind === 'value') - Number(b.slot.kind === 'value'))
        .map(({ slot, after }) => ({ tasks: after(word), filled: { first: slot, rest: reading.filled } })),
    );
    const suited = placed.filter(({ filled }) => isWildcard?.(word) || suits(filled.first, word));
    if (suited.length === 0) misfit ??= i;
    stuck = placed.length === 0;
    if (!stuck) readings = (suited.length > 0 ? suited : placed).slice(0, MAX_READINGS);
  }
  const finished = readings.find(({ tasks }) => movesFrom(tasks).includes('end'));
  const best = finished ?? readings[0];
  return {
    slots: toArray(best.filled).reverse(),
    misfit,
    complete: !stuck && finished !== undefined,
    next: stuck ? [] : readings.flatMap(openMoves).map(({ slot }) => slot),
    remaining: stuck ? '' : toArray(best.tasks).flatMap(taskSyntax).join(' '),
  };
}
