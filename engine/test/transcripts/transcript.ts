/** The transcript format, which docs/testing.md describes. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { asBytes, utf8 } from '../../src/base/bytes.ts';
import { splitArguments } from '../../src/protocol/split-arguments.ts';
import { LOOSENERS, within } from '../support/loosen.ts';
import { ask, type Target } from '../support/target.ts';
import { show, type Wire } from '../support/wire.ts';

export interface Step {
  readonly line: string;
  readonly lineNumber: number;
  /** The recorded reply by protocol; RESP3's is absent where it is the same. */
  replies: { 2?: string; 3?: string };
}

export interface Case {
  readonly title: string;
  readonly steps: Step[];
}

export function transcriptFiles(): string[] {
  const names = readdirSync(import.meta.dirname, { recursive: true, encoding: 'utf8' });
  return names.filter((name) => name.endsWith('.redis')).map((name) => join(import.meta.dirname, name));
}

export function parseTranscript(text: string): Case[] {
  const cases: Case[] = [];
  text.split('\n').forEach((line, index) => {
    const recorded = /^ {2}([=3]) (.*)$/.exec(line);
    if (recorded) cases.at(-1)!.steps.at(-1)!.replies[recorded[1] === '3' ? 3 : 2] = recorded[2];
    else if (line.trim() !== '') {
      if (line.startsWith('## ') || cases.length === 0) cases.push({ title: line, steps: [] });
      cases.at(-1)!.steps.push({ line, lineNumber: index + 1, replies: {} });
    }
  });
  return cases;
}

export function printTranscript(cases: readonly Case[]): string {
  const printStep = ({ line, replies }: Step): string =>
    `${line}\n${replies[2] === undefined ? '' : `  = ${replies[2]}\n`}${replies[3] === undefined ? '' : `  3 ${replies[3]}\n`}`;
  return cases.map(({ steps }) => steps.map(printStep).join('')).join('\n');
}

/** `m{1..3}` stands for three words, and `{ab*3}` for `ababab`. */
function expand(word: string): string[] {
  const range = /\{(-?\d+)\.\.(-?\d+)\}/.exec(word);
  if (!range) return [word.replace(/\{([^{}]+)\*(\d+)\}/g, (_, text: string, times: string) => text.repeat(+times))];
  return Array.from({ length: +range[2] - +range[1] + 1 }, (_, i) =>
    expand(word.replace(range[0], `${+range[1] + i}`)),
  ).flat();
}

function wordsOf(line: string): string[] {
  const { words, problem } = splitArguments(utf8(line));
  if (problem) throw new Error(`Unbalanced quotes in: ${line}`);
  return words.flatMap(({ value }) => expand(value));
}

const LONGEST_SHOWN = 4000;

function abridged(text: string): string {
  if (text.length <= LONGEST_SHOWN) return text;
  let sum = 0;
  for (let i = 0; i < text.length; i++) sum = (Math.imul(sum, 31) + text.charCodeAt(i)) >>> 0;
  return `${text.slice(0, 200)}... (${text.length} characters, checksum ${sum})`;
}

/** Plays one case from a clean server, and gives what each step was answered. */
export async function play({ steps }: Case, target: Target, protocol: 2 | 3): Promise<(string | undefined)[]> {
  await target.reset();
  const greeted = new Set<string>();
  let previous: Wire | undefined;
  const run = async (line: string): Promise<string | undefined> => {
    const [, client = '1', body, mode] =
      /^(?:@(\w+) )?(.*?)(?: +~(sorted|pairs|page|shape|numbers|type|code|silent|within \d+))?$/.exec(line)!;
    const [directive, amount, ...rest] = body.split(' ');
    if (directive.startsWith('#')) return undefined;
    if (directive === '!sleep') return target.sleep(+amount).then(() => undefined);
    if (directive === '!close') return target.close(client).then(() => void greeted.delete(client));
    if (protocol === 3 && !greeted.has(client)) await ask(target, ['HELLO', '3'], client);
    greeted.add(client);
    if (directive === '!repeat') {
      for (let i = 1; i <= +amount; i++) await target.send(client, wordsOf(rest.join(' ').replaceAll('{i}', `${i}`)));
      for (let i = 1; i < +amount; i++) await target.receive(client);
    } else if (directive !== '<') {
      await target.send(
        client,
        wordsOf(body).map((word) => (word === '{previous}' ? asBytes(previous?.text ?? '') : word)),
      );
    }
    if (mode === 'silent') return target.settle().then(() => undefined);
    previous = await target.receive(client);
    return previous ? abridged(show(LOOSENERS[mode]?.(previous) ?? previous)) : '(nothing)';
  };
  const answers = [];
  for (const { line } of steps) answers.push(await run(line));
  return answers;
}

/** Every step whose answer is not the recorded one, described. */
export async function differences(testCase: Case, target: Target): Promise<string[]> {
  for (const protocol of [2, 3] as const) {
    const answers = await play(testCase, target, protocol);
    const found = testCase.steps.flatMap(({ line, lineNumber, replies }, i) => {
      const expected = replies[protocol] ?? replies[2];
      const tolerance = /~within (\d+)$/.exec(line);
      const same = expected === answers[i] || (tolerance && within(+tolerance[1], expected ?? '', answers[i] ?? ''));
      return same
        ? []
        : [
            `line ${lineNumber}, RESP${protocol}: ${line.slice(0, 200)}\n  Redis:  ${expected}\n  engine: ${answers[i]}`,
          ];
    });
    if (found.length > 0) return found;
  }
  return [];
}
