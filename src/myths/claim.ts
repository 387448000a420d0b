import type { Text } from '@keyscope/engine/base/text';

export interface Claim {
  /** Stored with the learner's answers, so it never changes. */
  readonly id: string;
  readonly isTrue: boolean;
  readonly says: Text;
  readonly why: Text;
  /** A lesson's script. A line that ends ` => value` is evidence: its reply holds that value, or with `~` is near it. */
  readonly script: string;
  readonly lesson: string;
}

export interface Trial {
  readonly line: string;
  readonly shows?: string;
}

export function trialsOf({ script }: Pick<Claim, 'script'>): Trial[] {
  return script.split('\n').map((source) => {
    const [line, shows] = source.split(' => ');
    return { line, shows };
  });
}

type Pair = readonly [en: string, zh: string];

function claim(isTrue: boolean) {
  return (id: string, lesson: string, says: Pair, why: Pair, ...lines: string[]): Claim => ({
    id,
    isTrue,
    lesson,
    says: { en: says[0], zh: says[1] },
    why: { en: why[0], zh: why[1] },
    script: lines.join('\n'),
  });
}

export const myth = claim(false);
export const fact = claim(true);

export function filler(bytes: number): string {
  return 'x'.repeat(bytes);
}
