import { readScript } from '@keyscope/engine/script-text/read-script';
import type { Span } from '@keyscope/engine/script-text/statement';
import { useMemo, type ReactNode } from 'react';
import { classes } from '../design/classes.ts';
import { scriptTokens, type Token } from './language/highlight.ts';
import styles from './syntax.module.css';

interface HighlightedProps {
  readonly text: string;
  /** By default, `text` is read as commands. */
  readonly tokens?: readonly Token[];
  readonly mistakes?: readonly Span[];
}

export function Highlighted({ text, tokens: given, mistakes = [] }: HighlightedProps): ReactNode {
  const tokens = useMemo(() => given ?? scriptTokens(text, readScript(text)), [given, text]);
  const edges = [0, text.length, ...[...tokens, ...mistakes].flatMap(({ start, end }) => [start, end])];
  const cuts = [...new Set(edges)].sort((a, b) => a - b);
  let current = 0;
  return cuts.slice(1).map((end, i) => {
    const start = cuts[i];
    while (tokens[current]?.end <= start) current++;
    const colour = tokens[current]?.start <= start && styles[tokens[current].colour];
    const wrong = mistakes.some((mistake) => mistake.start <= start && end <= mistake.end);
    if (!colour && !wrong) return text.slice(start, end);
    return (
      <span key={start} className={classes(colour, wrong && styles.mistake)} data-mistake={wrong || undefined}>
        {text.slice(start, end)}
      </span>
    );
  });
}

/** A sentence in which backticks mark code. */
export function Sentence({ text }: { readonly text: string }): ReactNode {
  return text.split('`').map((piece, i) =>
    i % 2 === 0 ? (
      piece
    ) : (
      <code key={i} className={styles.code}>
        {piece}
      </code>
    ),
  );
}
