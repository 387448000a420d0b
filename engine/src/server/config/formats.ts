import { lower } from '../../base/bytes.ts';
import { parseDouble } from '../../base/double.ts';
import { fail } from '../../base/errors.ts';
import { INT32_MAX, INT64_MAX, parseInt64, type Int64 } from '../../base/int64.ts';
import { parseMemory } from '../../base/memory-size.ts';

/** Checks a setting's new value and gives it as CONFIG GET will print it. Fails with the bare reason. */
export type Format = (text: string, current: string) => string;

export const anyText: Format = (text) => text;

export const yesOrNo: Format = (text) =>
  ['yes', 'no'].includes(lower(text)) ? lower(text) : fail("argument must be 'yes' or 'no'");

function within(value: Int64, min: Int64, max: Int64): string {
  return value < min || value > max ? fail(`argument must be between ${min} and ${max} inclusive`) : `${value}`;
}

export function whole(min: Int64 = 0, max: Int64 = INT32_MAX): Format {
  return (text) => within(parseInt64(text) ?? fail("argument couldn't be parsed into an integer"), min, max);
}

export const long: Format = whole(0, INT64_MAX);
export const port: Format = whole(0, 65535);

export function memory(min: Int64 = 0, max: Int64 = INT64_MAX): Format {
  return (text) => within(parseMemory(text) ?? fail('argument must be a memory value'), min, max);
}

export const memoryOrPercent: Format = (text) => {
  if (!/^\d+%$/.test(text)) return `${parseMemory(text) ?? fail('argument must be a memory or percent value')}`;
  const percent = parseInt(text);
  return percent > 100 ? fail('percentage argument must be less or equal to 100') : `${percent}${percent ? '%' : ''}`;
};

export function oneOf(...names: string[]): Format {
  return (text) =>
    names.find((name) => lower(name) === lower(text)) ??
    fail(`argument(s) must be one of the following: ${names.join(', ')}`);
}

export function severalOf(...names: string[]): Format {
  return (text) => {
    const given = text.split(' ').map((word) => oneOf(...names)(word, ''));
    return names.filter((name) => given.includes(name)).join(' ');
  };
}

function words(text: string): string[] {
  return text === '' ? [] : text.split(' ');
}

export const frequency: Format = (text) => `${Math.min(500, Math.max(1, Number(whole()(text, ''))))}`;

export const sliceSize: Format = (text) => {
  const size = Number(whole(256, 65536)(text, ''));
  return size & (size - 1) ? fail('array-slice-size must be a power of two') : `${size}`;
};

export const savePoints: Format = (text) => {
  const numbers = words(text).map((word) => parseInt64(word) ?? -1);
  const valid = numbers.length % 2 === 0 && numbers.every((number, i) => number >= (i % 2 === 0 ? 1 : 0));
  return valid ? numbers.join(' ') : fail('Invalid save parameters');
};

export const percentiles: Format = (text) =>
  words(text)
    .map((word) => {
      const value = parseDouble(word) ?? fail('Invalid latency-tracking-info-percentiles parameters');
      if (value < 0 || value > 100) fail('latency-tracking-info-percentiles parameters should sit between [0.0,100.0]');
      return Number(value.toFixed(6));
    })
    .join(' ');

export const oomScores: Format = (text) => {
  if (words(text).length !== 3) fail('wrong number of arguments');
  const valid = words(text).every((word) => Math.abs(Number(parseInt64(word))) <= 2000);
  return valid ? text : fail('Invalid oom-score-adj-values, elements must be between -2000 and 2000.');
};

export const bufferLimits: Format = (text, current) => {
  const given = words(text);
  if (given.length % 4 !== 0) fail('Wrong number of arguments in buffer limit configuration.');
  const limits = words(current);
  for (let i = 0; i < given.length; i += 4) {
    const place = ['normal', 'slave', 'pubsub'].indexOf(lower(given[i]).replace('replica', 'slave'));
    if (place < 0) fail('Invalid client class specified in buffer limit configuration.');
    const values = [parseMemory(given[i + 1]), parseMemory(given[i + 2]), /^\d+$/.exec(given[i + 3])?.[0]];
    if (values.includes(undefined)) fail('Error in hard, soft or soft_seconds setting in buffer limit configuration.');
    limits.splice(4 * place + 1, 3, ...values.map(String));
  }
  return limits.join(' ');
};

/** The classes that `A` stands for. */
export const ALL_EVENT_CLASSES = 'g$lshzxetda';

export const eventClasses: Format = (text) => {
  const letters = 'Ag$lshzxeKEtmdnocaSTIV';
  if (text.split('').some((letter) => !letters.includes(letter)))
    fail(`Invalid event class character. Use '${letters}'.`);
  const given = text.replaceAll('A', ALL_EVENT_CLASSES);
  const among = (order: string): string => order.replace(/./g, (letter) => (given.includes(letter) ? letter : ''));
  const classes = among(ALL_EVENT_CLASSES) === ALL_EVENT_CLASSES ? 'A' : among(`${ALL_EVENT_CLASSES}noc`);
  return classes + among('KEmSTIV');
};
