import type { Spec } from './grammar/spec.ts';
import { specFor, specNamed, SPECS } from './index.ts';

/** The spec under which COMMAND, ACL and the statistics know a command: DEBUG's subcommands all count as DEBUG. */
export function listedAs(spec: Spec): Spec {
  if (spec.nameWords === 1) return spec;
  const container = specNamed(spec.name.split('|')[0])!;
  return container.subcommands === 'unlisted' ? container : spec;
}

export const LISTED_SPECS: readonly Spec[] = SPECS.filter((spec) => listedAs(spec) === spec);

export function listedSpecNamed(name: string): Spec | undefined {
  const spec = specNamed(name);
  return spec && listedAs(spec) === spec ? spec : undefined;
}

/** The listed command that these words call; undefined if either name is unknown. */
export function listedSpecFor(argv: readonly string[]): Spec | undefined {
  const spec = specFor(argv);
  return spec && !(spec.subcommands === 'listed' && argv.length > 1) ? listedAs(spec) : undefined;
}

/** The vector set module registers its commands in capitals. */
export function listedName({ name, flags }: Spec): string {
  return flags.includes('module') ? name.toUpperCase() : name;
}
