import { nextTask } from '../../worker/slices.ts';

/** Text that the page holds as a Blob, which is outside its heap and passes to a worker without being copied. */
export interface LongText {
  readonly content: Blob | Promise<Blob>;
  /** Absent if there was no time to count them. */
  readonly lines?: number;
  readonly length: number;
}

export interface TextSize {
  readonly lines: number;
  readonly length: number;
}

/** Encoding this many takes a few milliseconds. */
const CHARACTERS_PER_TASK = 500_000;

/** Counting the lines of 10 MB takes longer than reading it from the clipboard, and in the same task. */
const MOST_COUNTED = 1_000_000;

export function countLines(text: string): number {
  let lines = text.endsWith('\n') ? 0 : 1;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) lines++;
  return lines;
}

export function isWithin(text: string, most: TextSize): boolean {
  return text.length <= most.length && countLines(text) <= most.lines;
}

async function encodeInSlices(text: string): Promise<Blob> {
  const slices: Blob[] = [];
  for (let start = 0, end = 0; start < text.length; start = end) {
    // First, as reading the clipboard is work enough for one task.
    await nextTask();
    end = start + CHARACTERS_PER_TASK;
    // A surrogate pair stays together.
    if (text.codePointAt(end - 1)! > 0xffff) end++;
    slices.push(new Blob([text.slice(start, end)]));
  }
  return new Blob(slices);
}

export function longText(text: string): LongText {
  const lines = text.length <= MOST_COUNTED ? countLines(text) : undefined;
  return { content: encodeInSlices(text), lines, length: text.length };
}
