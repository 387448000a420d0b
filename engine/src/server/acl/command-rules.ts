import { lower, type Bytes } from '../../base/bytes.ts';
import { fail } from '../../base/errors.ts';
import { CATEGORIES, categoriesOf } from '../../specs/grammar/categories.ts';
import type { Spec } from '../../specs/grammar/spec.ts';
import { listedAs, listedSpecNamed } from '../../specs/listed.ts';

const UNKNOWN = 'Unknown command or category name in ACL';

/** Fails unless `target` is a category, a command, or (to allow only) a command with its first argument. */
function checkTarget(target: string, allow: boolean): void {
  if (target.startsWith('@') ? CATEGORIES.includes(target.slice(1)) : listedSpecNamed(target)) return;
  const bar = target.lastIndexOf('|');
  const command = (allow && bar >= 0 && listedSpecNamed(target.slice(0, bar))) || fail(UNKNOWN);
  if (command.nameWords > 1) fail('Allowing first-arg of a subcommand is not supported');
  if (bar === target.length - 1) fail('Syntax error');
  if (command.subcommands === 'listed') fail(UNKNOWN);
}

const CATEGORY_TARGETS = new Map<Spec, string[]>();

function categoryTargets(spec: Spec): string[] {
  if (!CATEGORY_TARGETS.has(spec))
    CATEGORY_TARGETS.set(
      spec,
      categoriesOf(listedAs(spec)).map((category) => `@${category}`),
    );
  return CATEGORY_TARGETS.get(spec)!;
}

/** The `+get` and `-@write` rules of a selector, in order: the last one that covers a command decides. */
export class CommandRules {
  allowsRest = false;
  /** By target, such as `get`, `config|set` or `@write`. */
  rules = new Map<string, boolean>();

  get allowsAll(): boolean {
    return this.allowsRest && this.rules.size === 0;
  }

  clone(): CommandRules {
    return Object.assign(new CommandRules(), { allowsRest: this.allowsRest, rules: new Map(this.rules) });
  }

  add(target: string, allow: boolean): void {
    if (target === '@all') {
      this.allowsRest = allow;
      this.rules.clear();
      return;
    }
    checkTarget(target, allow);
    for (const old of this.rules.keys()) if (old === target || old.startsWith(`${target}|`)) this.rules.delete(old);
    this.rules.set(target, allow);
  }

  allow(spec: Spec, argv: readonly Bytes[]): boolean {
    if (this.allowsAll || spec.flags.includes('no_auth')) return true;
    const name = lower(argv[0]);
    const targets = [name, ...categoryTargets(spec)];
    if (argv.length > 1) targets.push(`${name}|${lower(argv[1])}`);
    let allowed = this.allowsRest;
    for (const [target, allow] of this.rules) if (targets.includes(target)) allowed = allow;
    return allowed;
  }

  describe(): string {
    return [['@all', this.allowsRest] as const, ...this.rules]
      .map(([target, allow]) => (allow ? '+' : '-') + target)
      .join(' ');
  }
}
