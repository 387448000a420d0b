import { lower, type Bytes } from '../../base/bytes.ts';
import { fail } from '../../base/errors.ts';
import { matchesGlob } from '../../base/glob.ts';
import { keyPositions } from '../../specs/grammar/key-names.ts';
import type { Spec } from '../../specs/grammar/spec.ts';
import { listedAs } from '../../specs/listed.ts';
import { CommandRules } from './command-rules.ts';
import type { Denial } from './denial.ts';

type KeyAccess = 'R' | 'W' | 'RW';

const SYNONYMS = new Map(
  Object.entries({ allkeys: '~*', allchannels: '&*', allcommands: '+@all', nocommands: '-@all' }),
);
const WRITING_FLAGS = ['insert', 'update', 'delete'];

function afterWildcard(things: 'keys' | 'channels'): never {
  fail(
    `Adding a pattern after the * pattern (or the 'all${things}' flag) is not valid and does not have any effect. ` +
      `Try 'reset${things}' to start with an empty list of ${things === 'keys' ? 'patterns' : things}`,
  );
}

function checkedPattern(pattern: string): string {
  return /[\t-\r \0]/.test(pattern) ? fail('Syntax error') : pattern;
}

/** One set of permissions. A command is allowed if a single selector allows it with all its keys and channels. */
export class Selector {
  commands = new CommandRules();
  keys: Map<string, KeyAccess> | 'all' = new Map();
  channels: Set<string> | 'all';

  constructor(channelDefault: 'allchannels' | 'resetchannels') {
    this.channels = channelDefault === 'allchannels' ? 'all' : new Set();
  }

  get allowsAll(): boolean {
    return this.commands.allowsAll && this.keys === 'all' && this.channels === 'all';
  }

  clone(): Selector {
    const copy = new Selector('allchannels');
    copy.commands = this.commands.clone();
    copy.keys = this.keys === 'all' ? 'all' : new Map(this.keys);
    copy.channels = this.channels === 'all' ? 'all' : new Set(this.channels);
    return copy;
  }

  /** Fails with the bare reason. */
  apply(given: string): void {
    const rule = SYNONYMS.get(lower(given)) ?? given;
    if (rule === '~*') this.keys = 'all';
    else if (rule === '&*') this.channels = 'all';
    else if (lower(rule) === 'resetkeys') this.keys = new Map();
    else if (lower(rule) === 'resetchannels') this.channels = new Set();
    else if (rule[0] === '~' || rule[0] === '%') this.addKeyPattern(rule);
    else if (rule[0] === '+' || rule[0] === '-') this.commands.add(lower(rule.slice(1)), rule[0] === '+');
    else if (rule[0] !== '&') fail('Syntax error');
    else if (this.channels === 'all') afterWildcard('channels');
    else this.channels.add(checkedPattern(rule.slice(1)));
  }

  denial(spec: Spec, argv: readonly Bytes[]): Denial | undefined {
    if (!this.commands.allow(spec, argv)) return { reason: 'command', object: listedAs(spec).name, index: 0 };
    const key =
      this.keys !== 'all' && keyPositions(spec, argv).find(({ index, flags }) => !this.allowsKey(argv[index], flags));
    if (key) return { reason: 'key', object: argv[key.index], index: key.index };
    const channelCount = /^s?publish$/.test(spec.name) ? 1 : /^[ps]?subscribe$/.test(spec.name) ? argv.length - 1 : 0;
    for (let index = 1; index <= channelCount; index++) {
      if (!this.allowsChannel(argv[index], spec.name === 'psubscribe' ? 'pattern' : 'channel'))
        return { reason: 'channel', object: argv[index], index };
    }
    return undefined;
  }

  get readsAllKeys(): boolean {
    return this.keys === 'all' || this.keys.get('*')?.includes('R') === true;
  }

  /** A pattern is allowed only if it is on the list letter for letter. */
  allowsChannel(name: string, kind: 'channel' | 'pattern'): boolean {
    if (this.channels === 'all') return true;
    return kind === 'pattern'
      ? this.channels.has(name)
      : [...this.channels].some((pattern) => matchesGlob(pattern, name, 'unlimited'));
  }

  fields(): { commands: string; keys: string; channels: string } {
    const keys = this.keys === 'all' ? [['*', 'RW']] : [...this.keys];
    return {
      commands: this.commands.describe(),
      keys: keys.map(([pattern, access]) => `${access === 'RW' ? '' : `%${access}`}~${pattern}`).join(' '),
      channels: Array.from(this.channels === 'all' ? ['*'] : this.channels, (pattern) => `&${pattern}`).join(' '),
    };
  }

  describe(): string {
    const { commands, keys, channels } = this.fields();
    return [keys, this.channels === 'all' ? '' : 'resetchannels', channels, commands].filter(Boolean).join(' ');
  }

  private addKeyPattern(rule: string): void {
    if (this.keys === 'all') afterWildcard('keys');
    const [, letters = 'RW', pattern = ''] = /^(?:%([RW]+))?(?:~(.*))?$/is.exec(rule) ?? fail('Syntax error');
    const granted = letters.toUpperCase() + (this.keys.get(pattern) ?? '');
    this.keys.set(checkedPattern(pattern), granted.includes('R') ? (granted.includes('W') ? 'RW' : 'R') : 'W');
  }

  /** One pattern must grant all that the command needs. */
  private allowsKey(key: Bytes, flags: readonly string[]): boolean {
    if (this.keys === 'all') return true;
    const needed =
      (flags.includes('access') ? 'R' : '') + (flags.some((flag) => WRITING_FLAGS.includes(flag)) ? 'W' : '');
    return [...this.keys].some(
      ([pattern, access]) => access.includes(needed) && matchesGlob(pattern, key, 'unlimited'),
    );
  }
}
