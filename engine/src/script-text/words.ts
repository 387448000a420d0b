import { asBytes, utf8, type Bytes } from '../base/bytes.ts';
import { splitArguments, type SplitLine, type Word } from '../protocol/split-arguments.ts';

/** Splits a person's text as redis-cli would: values are UTF-8 bytes, and offsets count the text's own characters. */
export function splitText(text: string): SplitLine {
  const bytes = utf8(text);
  const split = splitArguments(asBytes(text));
  if (bytes === text) return split;
  const encoded = splitArguments(bytes).words;
  return { ...split, words: split.words.map((word, i) => ({ ...word, value: encoded[i].value })) };
}

export function valuesOf(words: readonly Word[]): Bytes[] {
  return words.map((word) => word.value);
}
