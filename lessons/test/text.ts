import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CATALOGUE, type Listing } from '../catalogue.ts';
import type { Answer } from '../kit/answer.ts';
import type { Attempt } from '../kit/attempt.ts';

export const LANGUAGES = ['en', 'zh'] as const;

/** `LESSON=id,id` narrows a run to some lessons. */
export const CHOSEN = CATALOGUE.filter(({ id }) => process.env.LESSON?.split(',').includes(id) ?? true);

/** A reply or figure that the text quotes. */
export interface Quote {
  readonly kind: 'says';
  /** The command that gives it; without one, the last that ran. */
  readonly of?: string;
  readonly value: string;
  readonly about: boolean;
}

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

const ROUGHLY = 0.15;

/** Whether a reply's values bear out a quotation. */
export function bearsOut(values: readonly string[], { value, about }: Pick<Quote, 'value' | 'about'>): boolean {
  const text = values.join(' ');
  if (about)
    return (text.match(/-?[\d.]+/g) ?? []).some((found) => Math.abs(+found - +value) <= Math.abs(+value) * ROUGHLY);
  return new RegExp(`(?<![\\w.-])${value.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')}(?!\\w|\\.\\d)`).test(text);
}

export function valuesOf(answer: Answer | undefined): string[] {
  if (answer?.isNil) return ['nil'];
  return answer?.items.length ? answer.items.flatMap(valuesOf) : [answer?.error ?? answer?.text ?? ''];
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
    else
      onQuote({ kind: 'says', value: predict!.shows, about: false }, (last = await attempt.predict(predict!.answer)));
  }
  if (!cues.some(({ kind }) => kind === 'done')) await solve();
}

/** The short form that the myths use: a value, or `~value` for one that need only be near. */
export function quoteOf(shows: string): Quote {
  return { kind: 'says', value: shows.replace(/^~/, ''), about: shows.startsWith('~') };
}

/** Errors that no lesson means to show, unless it quotes them. */
export const SLIP = /unknown (sub)?command|wrong number of arguments|syntax error|Keyscope could not/;
