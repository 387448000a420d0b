import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Engine } from '../../src/engine.ts';
import type { Group } from '../../src/specs/grammar/spec.ts';
import type { Wire } from '../support/wire.ts';
import type { Generator } from './generator.ts';

export interface CommandTuning {
  /** How often it is picked; 1 by default. */
  readonly weight?: number;
  /** Words for arguments, by their name in the spec, where their role's usual words will not do. */
  readonly words?: Readonly<Record<string, (generator: Generator) => string>>;
  /** The whole command, in place of one built from the spec. It may still be made slightly wrong afterwards. */
  readonly build?: (generator: Generator) => string[];
  /** False drops a command whose effect Redis leaves open, such as an SPOP of part of a set. */
  readonly accept?: (argv: readonly string[], engine: Engine) => boolean;
  /** Chooses how to drop what Redis leaves open from both replies, if anything. `engine` has run the command. */
  readonly loosen?: (argv: readonly string[], engine: Engine) => ((wire: Wire) => Wire) | undefined;
  /** By how much integers in the reply may differ, for times. */
  readonly slack?: number;
}

/** What the random tester needs to know about a group beyond its specs. Each is a file in families/. */
export interface Tuning {
  readonly group: Group;
  /** Key names meant for this group's type. */
  readonly keys: readonly string[];
  /** Each sequence sets about half of these, to one of the values. */
  readonly settings?: Readonly<Record<string, readonly (string | number)[]>>;
  readonly words?: CommandTuning['words'];
  readonly commands?: Readonly<Record<string, CommandTuning>>;
}

export async function loadTunings(): Promise<Tuning[]> {
  const folder = join(import.meta.dirname, 'families');
  const modules = await Promise.all(
    readdirSync(folder)
      .sort()
      .map((name) => import(join(folder, name))),
  );
  return modules.map((module) => module.tuning);
}
