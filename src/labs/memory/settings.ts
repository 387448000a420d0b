import { oneOf, roundStops, whole, words, type Values } from '../frame/settings.ts';
import { LONGEST_PASTE } from './sample.ts';

const SAMPLE = `{
  "name": "Ada",
  "city": "London",
  "age": 36,
  "plan": "pro"
}`;

export const LARGEST_BUCKET = 2048;
const ENTRY_STOPS = [1, 4, 8, 16, 32, 64, 128, 256, 512, 1024, LARGEST_BUCKET];

export const SETTINGS = {
  view: oneOf(['objects', 'visitors']),
  // One more than may be pasted, so that text cut short in a link is still refused as too long.
  json: words(SAMPLE, LONGEST_PASTE + 1),
  count: whole(1_000_000, roundStops(1, 1e9)),
  prefix: words('user', 64),
  bucket: whole(100, [...roundStops(1, 1000), LARGEST_BUCKET]),
  entries: whole(512, ENTRY_STOPS),
  value: whole(64, [1, 8, 16, 32, 48, 64, 96, 128, 192, 256, 512, 1024]),
  grow: oneOf(['value', 'fields', 'bucket']),
  visitors: whole(100_000, roundStops(100, 1e8)),
  ids: whole(10_000_000, roundStops(100, 1e9)),
  intset: whole(512, [...ENTRY_STOPS, 4096, 8192, 16_384]),
};

export type MemorySettings = Values<typeof SETTINGS>;
