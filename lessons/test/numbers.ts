/** Reads the numbers that a text states, in digits or in words, so that its two languages can be compared. */
import type { Text } from '@keyscope/engine/base/text';

const NUMERALS = [
  'zero|零',
  'one|一',
  'two|second|twice|both|February|二|两',
  'three|third|三',
  'four|fourth|四',
  'five|fifth|五',
  'six|sixth|六',
  'seven|七',
  'eight|eighth|八',
  'nine|ninth|九',
  'ten|tenth|十',
  'eleven',
  'twelve|dozen|December',
  'thirteen',
  'fourteen',
  'fifteen',
  'sixteen|sixteenth',
  'seventeen',
  'eighteen',
  'nineteen',
];
const TENS = ['twenty', 'thirty', 'forty', 'fifty', 'sixty', 'seventy', 'eighty', 'ninety'];
const SCALES = { 'hundred|hundredth|百': 100, 'thousand|千': 1e3, 万: 1e4, million: 1e6, 亿: 1e8, billion: 1e9 };

const VALUES = new Map(
  [
    ...NUMERALS.map((names, value) => [names, value] as const),
    ...TENS.map((name, i) => [name, (i + 2) * 10] as const),
    ...Object.entries(SCALES),
  ].flatMap(([names, value]) => names.split('|').map((name) => [name.toLowerCase(), value])),
);

const DIGITS = String.raw`\d+(?:,\d{3})*(?:\.\d+)?`;
const HAN = `[${[...VALUES.keys()].filter((name) => name.length === 1).join('')}]`;
const WORD = String.raw`\b(?:${[...VALUES.keys()].filter((name) => name.length > 1).join('|')})(?=s?\b)`;
const PART = new RegExp(`${DIGITS}|${WORD}|${HAN}`, 'gi');
const PHRASE = new RegExp(
  `(?:${DIGITS}|${WORD}(?:-${WORD})?|${HAN}+)(?: (?:hundred|thousand|[mb]illion|万|亿))*`,
  'gi',
);

/** `twenty-four`, `3.65 billion`, `36.5 亿` or `二十四`: a larger word multiplies what came before, a smaller adds. */
function valueOf(phrase: string): number {
  const parts = phrase.match(PART)!.map((part) => VALUES.get(part.toLowerCase()) ?? Number(part.replaceAll(',', '')));
  const total = parts.reduce((soFar, part) => (part >= 10 && part > soFar ? soFar * part : soFar + part));
  return Number(total.toPrecision(12));
}

/** 0 and 1 are left out, since either language often says them with no number at all. */
function missingFrom(other: string, text: string): string[] {
  const stated = new Set([0, 1, ...(other.match(PHRASE) ?? []).map(valueOf)]);
  return (text.match(PHRASE) ?? []).filter((phrase) => /^\d/.test(phrase) && !stated.has(valueOf(phrase)));
}

/** What one language writes in digits and the other does not state at all. */
export function unmatchedNumbers({ en, zh }: Text): string[] {
  return [...missingFrom(zh, en), ...missingFrom(en, zh)];
}
