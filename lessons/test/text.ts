import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CATALOGUE, type Listing } from '../catalogue.ts';
import type { Answer } from '../kit/answer.ts';
import type { Attempt } from '../kit/attempt.ts';
import { quoteOf, type Quote } from './quote.ts';

export const LANGUAGES = ['en', 'zh'] as const;

/** `LESSON=id,id` narrows a run to some lessons. */
export const CHOSEN = CATALOGUE.filter(({ id }) => process.env.LESSON?.split(',').includes(id) ?? true);

/** What a reader does or is told, in order. */
export type Cue = { readonly kind: 'run'; readonly script: string } | { readonly kind: 'predict' | 'done' } | Quote;

export function sourceOf({ track, id }: Listing, language: string): string {
  return readFileSync(join(import.meta.dirname, '..', track, id, `${language}.mdx`), 'utf8');
}

const CUE =
  /```redis\n(?<script>[^]*?)```|<Says(?<attributes>(?:\s+\w+(?:="[^"]*"|='[^']*')?)*)>(?<shown>[^]*?)<\/Says>|<(?<tag>Predict|Done)\b/g;

function cuesIn(text: string): Cue[] {
  return Array.from(text.matchAll(CUE), ({ groups }): Cue => {
    const { script, attributes, shown, tag } = groups!;
    if (script) return { kind: 'run', script };
    if (tag) return { kind: tag === 'Done' ? 'done' : 'predict' };
    const attribute = (name: string): string | undefined =>
      new RegExp(`\\b${name}=(["'])(.*?)\\1(?:\\s|$)`).exec(attributes)?.[2];
    const value = attribute('is') ?? shown.trim().replace(/(?<=\d),(?=\d{3})/g, '');
    return { kind: 'says', of: attribute('of'), value, about: /\sabout(\s|$)/.test(attributes) };
  });
}

export function stepsIn(source: string): Map<string, Cue[]> {
  return new Map(
    Array.from(source.matchAll(/<Step id="([\w-]+)">([^]*?)<\/Step>/g), ([, id, text]) => [id, cuesIn(text)]),
  );
}

/** Takes a step as a reader does: clicks every command in order, and turns to the solution if goals are left. */
export async function follow(
  attempt: Attempt,
  cues: readonly Cue[],
  onQuote: (quote: Quote, answer?: Answer) => void,
): Promise<void> {
  const { predict, solution = '' } = attempt.step;
  let last: Answer | undefined;
  const solve = async (): Promise<void> => {
    if ((await attempt.check()).some(Boolean)) last = await attempt.play(solution);
  };
  for (const cue of cues) {
    if (cue.kind === 'run') last = (await attempt.play(cue.script)) ?? last;
    else if (cue.kind === 'says') onQuote(cue, cue.of ? await attempt.play(`@quote ${cue.of}`) : last);
    else if (cue.kind === 'done') await solve();
    else onQuote(quoteOf(predict!.shows), (last = await attempt.predict(predict!.answer)));
  }
  if (!cues.some(({ kind }) => kind === 'done')) await solve();
}
