import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CATALOGUE, type Listing } from '../catalogue.ts';
import { Answer } from '../kit/answer.ts';
import type { Attempt } from '../kit/attempt.ts';
import type { BareBackend } from '../kit/bare-backend.ts';
import type { Script } from '../kit/lesson.ts';
import { LEARNER, readInputs } from '../kit/moves.ts';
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
  /```redis\n(?<script>[^]*?)```|<(?:Says|Fact)(?<attributes>(?:\s+\w+(?:="[^"]*"|='[^']*')?)*)(?: \/>|>(?<shown>[^]*?)<\/(?:Says|Fact)>)|<(?<tag>Predict|Done)\b/g;

const GROWTH =
  "local before = redis.call('MEMORY', 'USAGE', KEYS[1]) redis.call(unpack(ARGV)) " +
  "return redis.call('MEMORY', 'USAGE', KEYS[1]) - before";

/** Has a script's last command answer with the bytes that it adds to its key. REPEAT fills in any `{text:n}`. */
function withGrowth(script: Script): Script {
  return script.replace(/\S+ (\S+).*$/, (command, key) => `REPEAT 1 EVAL "${GROWTH}" 1 ${key} ${command}`);
}

function cuesIn(text: string): Cue[] {
  return Array.from(text.matchAll(CUE), ({ groups }): Cue => {
    const { script, attributes, shown, tag } = groups!;
    if (script) return { kind: 'run', script };
    if (tag) return { kind: tag === 'Done' ? 'done' : 'predict' };
    const attribute = (name: string): string | undefined =>
      new RegExp(`\\b${name}=(["'])(.*?)\\1(?:\\s|$)`).exec(attributes)?.[2];
    const value = attribute('is') ?? shown.trim().replace(/(?<=\d),(?=\d{3})/g, '');
    const has = (flag: string): boolean => new RegExp(`\\s${flag}(\\s|$)`).test(attributes);
    const [of, fresh] = ['of', 'fresh'].map((name) => attribute(name)?.replaceAll('; ', '\n'));
    return { kind: 'says', of, fresh: has('growth') ? withGrowth(fresh!) : fresh, value, about: has('about') };
  });
}

function byStep<T>(source: string, read: (text: string) => T): Map<string, T> {
  return new Map(
    Array.from(source.matchAll(/<Step id="([\w-]+)">([^]*?)<\/Step>/g), ([, id, text]) => [id, read(text)]),
  );
}

export function stepsIn(source: string): Map<string, Cue[]> {
  return byStep(source, cuesIn);
}

/** Each step's text, without its tags. */
export function proseIn(source: string): Map<string, string> {
  return byStep(source, (text) => text.replace(/<\/?[A-Z](?:[^>"']|"[^"]*"|'[^']*')*>/g, ''));
}

function isFresh(cue: Cue): cue is Quote {
  return cue.kind === 'says' && cue.fresh !== undefined;
}

/** A step's cues, less the quotations that do not need its keyspace. */
export function onKeyspace(cues: readonly Cue[]): Cue[] {
  return cues.filter((cue) => !isFresh(cue));
}

/** Every quotation of a lesson, in either language, that is checked on an empty server; each once. */
export function freshQuotes(listing: Listing): Quote[] {
  return distinct(LANGUAGES.flatMap((language) => cuesIn(sourceOf(listing, language)).filter(isFresh)));
}

export function distinct<T>(items: readonly T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

export async function askFresh(backend: BareBackend, { fresh }: Quote): Promise<Answer> {
  return new Answer((await backend.apply(readInputs(fresh!, LEARNER))).at(-1));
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
    else if (cue.kind === 'says') onQuote(cue, cue.of ? await attempt.play(cue.of.replace(/^/gm, '@quote ')) : last);
    else if (cue.kind === 'done') await solve();
    else onQuote(quoteOf(predict!.shows), (last = await attempt.predict(predict!.answer)));
  }
  if (!cues.some(({ kind }) => kind === 'done')) await solve();
}
