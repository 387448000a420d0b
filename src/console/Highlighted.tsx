import { readScript } from '@keyscope/engine/script-text/read-script';
import type { Span } from '@keyscope/engine/script-text/statement';
import { useMemo, type ReactNode } from 'react';
import { classes } from '../design/classes.ts';
import { scriptTokens, type Colour, type Token } from './language/highlight.ts';
import styles from './syntax.module.css';

interface HighlightedProps {
  readonly text: string;
  /** By default, `text` is read as commands. */
  readonly tokens?: readonly Token[];
  readonly mistakes?: readonly Span[];
}

interface Piece extends Span {
  readonly colour?: Colour;
  readonly wrong: boolean;
}

/** Cuts the text wherever a token or a mistake starts or ends. */
function piecesOf(length: number, tokens: readonly Token[], mistakes: readonly Span[]): Piece[] {
  const edges = [0, length, ...[...tokens, ...mistakes].flatMap(({ start, end }) => [start, end])];
  const cuts = [...new Set(edges)].sort((a, b) => a - b);
  let current = 0;
  return cuts.slice(1).map((end, i) => {
    const start = cuts[i];
    while (tokens[current]?.end <= start) current++;
    const colour = tokens[current]?.start <= start ? tokens[current].colour : undefined;
    return { start, end, colour, wrong: mistakes.some((mistake) => mistake.start <= start && end <= mistake.end) };
  });
}

export function Highlighted({ text, tokens: given, mistakes = [] }: HighlightedProps): ReactNode {
  const tokens = useMemo(() => given ?? scriptTokens(text, readScript(text)), [given, text]);
  return piecesOf(text.length, tokens, mistakes).map(({ start, end, colour, wrong }, index) =>
    colour || wrong ? (
      <span
        key={index}
        className={classes(colour && styles[colour], wrong && styles.mistake)}
        data-mistake={wrong || undefined}
      >
        {text.slice(start, end)}
      </span>
    ) : (
      text.slice(start, end)
    ),
  );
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
