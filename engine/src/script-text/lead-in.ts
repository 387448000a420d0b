import { asBytes, lower, type Bytes } from '../base/bytes.ts';
import type { ProblemKind, Repeat, ToolName } from './statement.ts';

/** What the words before the command ask for: `REPEAT 5`, `3`, or `redis-cli` and its options. */
export interface LeadIn {
  /** How many words it takes. */
  readonly length: number;
  readonly repeat?: Repeat;
  readonly tool?: ToolName;
  readonly toolArgs?: readonly Bytes[];
  readonly fromShell?: boolean;
  /** The database given with `-n`. */
  readonly db?: Bytes;
  readonly problem?: { readonly kind: ProblemKind; readonly word: number };
}

export const MAX_REPEATS = 10_000_000;
const TOOL_OPTIONS: readonly ToolName[] = ['bigkeys', 'memkeys', 'hotkeys', 'stat', 'scan'];

const PROGRAM = /(^|[/\\])(redis|valkey)-cli(\.exe)?$/;
const LAUNCHER = /^(sudo|docker|podman|kubectl)$/;
const IGNORED_FLAGS = /^(-[c23e]|--(raw|no-raw|tls|insecure|no-auth-warning))$/;
const VALUE_OPTIONS = /^(-[hpasunri]|--(user|pass|pattern|count|memkeys-samples|cacert|cert|key))$/;

function repeating(length: number, from: number, to: number, fillsPlaceholders: boolean, word: number): LeadIn {
  if (Math.abs(to - from) < MAX_REPEATS) return { length, repeat: { from, to, fillsPlaceholders } };
  return { length, problem: { kind: 'repeat-too-many', word } };
}

function counted(length: number, argv: readonly Bytes[], word: number, fillsPlaceholders: boolean): LeadIn {
  if (!/^0*[1-9]\d*$/.test(argv[word] ?? '')) return { length, problem: { kind: 'repeat-usage', word } };
  return repeating(length, 1, Number(argv[word]), fillsPlaceholders, word);
}

function repeatLeadIn(argv: readonly Bytes[]): LeadIn {
  if (argv.length < 3) return { length: 2, problem: { kind: 'repeat-usage', word: 0 } };
  const range = /^(-?\d{1,15})\.\.(-?\d{1,15})$/.exec(argv[1]);
  return range ? repeating(2, Number(range[1]), Number(range[2]), true, 1) : counted(2, argv, 1, true);
}

function optionsLeadIn(argv: readonly Bytes[], first: number): LeadIn {
  const valueAt = new Map<string, number>();
  let tool: ToolName | undefined;
  let length = first;
  for (; argv[length]?.startsWith('-'); length++) {
    const option = argv[length];
    const named = TOOL_OPTIONS.find((name) => option === `--${name}`);
    if (named) tool = named;
    else if (VALUE_OPTIONS.test(option)) valueAt.set(option, ++length);
    else if (!IGNORED_FLAGS.test(option)) return { length, problem: { kind: 'unknown-option', word: length } };
  }
  const valueOf = (option: string): Bytes | undefined => argv[valueAt.get(option) ?? -1];
  const times = valueAt.get('-r');
  return {
    ...(times === undefined ? { length } : counted(length, argv, times, false)),
    tool,
    toolArgs: tool === 'scan' ? [valueOf('--pattern') ?? asBytes('*')] : [],
    db: valueOf('-n'),
    fromShell: true,
  };
}

export function readLeadIn(argv: readonly Bytes[]): LeadIn {
  const first = lower(argv[0] ?? '');
  if (first === 'repeat') return repeatLeadIn(argv);
  if (first === 'help' || first === '?') return { length: 1, tool: 'help', toolArgs: argv.slice(1) };
  if (first === 'clear' && argv.length === 1) return { length: 1, tool: 'clear' };
  if (/^-?\d+$/.test(first) && argv.length > 1) return counted(1, argv, 0, false);
  if (/^--[a-z]/.test(first)) return optionsLeadIn(argv, 0);
  const program = LAUNCHER.test(first) ? argv.findIndex((word) => PROGRAM.test(word)) : PROGRAM.test(first) ? 0 : -1;
  return program < 0 ? { length: 0 } : optionsLeadIn(argv, program + 1);
}
