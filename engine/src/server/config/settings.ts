import { lower } from '../../base/bytes.ts';
import { fail, RedisError } from '../../base/errors.ts';
import { matchesGlobIgnoringCase } from '../../base/glob.ts';
import type { Server } from '../server.ts';
import type { Config } from './config.ts';
import { ACTIVE_SETTINGS, ALIASES, HIDDEN_SETTINGS, INERT_SETTINGS, type Rule } from './table.ts';

export interface Assignment {
  readonly name: string;
  readonly value: string;
}

const PASSIVE = new Map(Object.entries({ ...INERT_SETTINGS, ...HIDDEN_SETTINGS }));
const RULES = new Map<string, Rule>([
  ...Object.entries(ACTIVE_SETTINGS),
  ...Array.from(PASSIVE, ([name, [, rule]]) => [name, rule] as const),
]);
const ALIAS_TARGETS = new Map(Object.entries(ALIASES));

/** Every name that `CONFIG GET *` lists. */
export const SETTING_NAMES: readonly string[] = [ACTIVE_SETTINGS, INERT_SETTINGS, ALIASES].flatMap(Object.keys);

function canonical(name: string): string {
  const lowered = lower(name);
  return ALIAS_TARGETS.get(lowered) ?? lowered;
}

function isActive(name: string): name is keyof Config {
  return Object.hasOwn(ACTIVE_SETTINGS, name);
}

function refuse(name: string, reason: string): never {
  fail(`ERR CONFIG SET failed (possibly related to argument '${name}') - ${reason}`);
}

/** CONFIG's view of the server: every setting as text. Those that the engine acts on live in `server.config`. */
export class Settings {
  /** What has been set, in its printed form. */
  readonly texts = new Map<string, string>();

  constructor(readonly server: Server) {}

  /** Takes a setting's own name, not an alias. */
  get(name: string): string {
    const text = this.texts.get(name);
    if (!isActive(name)) return text ?? PASSIVE.get(name)![0];
    const value = this.server.config[name];
    if (typeof value === 'boolean') return value ? 'yes' : 'no';
    // The text keeps the digits that a number past 2^53 loses.
    return text !== undefined && Number(text) === value ? text : `${value}`;
  }

  /** Names and values in turn. A name that is no pattern comes back spelt as it was given. */
  matching(patterns: readonly string[]): string[] {
    const found = new Map<string, string>();
    for (const pattern of patterns) {
      const names = /[[*?]/.test(pattern)
        ? SETTING_NAMES.filter((name) => matchesGlobIgnoringCase(pattern, name))
        : [pattern].filter((name) => RULES.has(canonical(name)));
      for (const name of names) if (!found.has(lower(name))) found.set(lower(name), name);
    }
    const items: string[] = [];
    for (const name of found.values()) items.push(name, this.get(canonical(name)));
    return items;
  }

  /** Makes all the changes or none. At start-up the immutable settings can be given too. */
  set(assignments: readonly Assignment[], when: 'running' | 'start-up' = 'running'): void {
    const seen = new Set<string>();
    for (const { name } of assignments) {
      const rule = RULES.get(canonical(name));
      if (!rule) fail(`ERR Unknown option or number of arguments for CONFIG SET - '${name}'`);
      if (when === 'start-up') continue;
      if (typeof rule === 'string') refuse(name, `can't set ${rule} config`);
      if (seen.has(lower(name))) refuse(name, 'duplicate parameter');
      seen.add(lower(name));
    }
    const pending = new Map<string, string>();
    for (const { name, value } of assignments) pending.set(canonical(name), this.checked(name, value, pending));
    for (const [name, text] of pending) this.store(name, text);
  }

  private checked(given: string, value: string, pending: Map<string, string>): string {
    const name = canonical(given);
    const rule = RULES.get(name)!;
    const latest = (other: string): string => pending.get(other) ?? this.get(other);
    try {
      const text = typeof rule === 'string' ? value : rule(value, latest(name));
      if (name === 'array-sparse-kmax' && text !== '0' && Number(text) <= Number(latest('array-sparse-kmin')))
        fail('array-sparse-kmax must be greater than array-sparse-kmin when non-zero');
      const kmax = Number(latest('array-sparse-kmax'));
      if (name === 'array-sparse-kmin' && kmax > 0 && Number(text) >= kmax)
        fail('array-sparse-kmin must be less than array-sparse-kmax');
      return text;
    } catch (error) {
      if (error instanceof RedisError) refuse(lower(given), error.message);
      throw error;
    }
  }

  private store(name: string, text: string): void {
    this.texts.set(name, text);
    if (!isActive(name)) return;
    this.server.routine = undefined;
    const config: Record<keyof Config, unknown> = this.server.config;
    const kind = typeof config[name];
    config[name] = kind === 'boolean' ? text === 'yes' : kind === 'number' ? Number(text) : text;
    if (name === 'requirepass') this.server.acl.requirePassword(text);
    if (name === 'maxmemory') this.server.eviction.makeRoom();
  }
}
