import type { ProblemStatement } from '@keyscope/engine/script-text/statement';

/** What the console writes into a transcript itself. */
export type Note =
  | { readonly kind: 'comment'; readonly text: string }
  | { readonly kind: 'skipped'; readonly lines: number }
  | { readonly kind: 'problem'; readonly statement: ProblemStatement }
  | { readonly kind: 'help'; readonly text: string; readonly topic: string }
  /** `text` is the line that asked for it. */
  | { readonly kind: 'report'; readonly text?: string; readonly lines: readonly string[] };
