import { upper, type Bytes } from '../../base/bytes.ts';
import { fail, SYNTAX } from '../../base/errors.ts';
import { readInteger } from '../../specs/grammar/args.ts';
import type { Spec } from '../../specs/grammar/spec.ts';
import type { Area, Shape } from '../../structures/geohash-area.ts';
import type { Coordinates } from '../../structures/geohash.ts';
import { locate } from '../../types/zset/geo/places.ts';
import type { ZsetValue } from '../../types/zset/zset.ts';
import { readBox, readCircle, readCoordinates } from './words.ts';

interface Options {
  order?: 'ASC' | 'DESC';
  count?: number;
  any?: boolean;
  destination?: Bytes;
  storeDistance?: boolean;
  /** WITHDIST, WITHHASH and WITHCOORD, as given. */
  readonly details: Set<string>;
}

export interface Query extends Readonly<Options> {
  /** May be absent if the key is. */
  readonly area?: Area;
}

/** Reads the words of any of the six search commands; the spec's `args` say which parts this one has. */
export function readQuery({ args }: Spec, argv: readonly Bytes[], zset: ZsetValue | undefined): Query {
  const query: Options = { destination: args.destination && argv[1], details: new Set() };
  let at = args.destination ? 3 : 2;
  let from: string | undefined;
  let centre: Coordinates | undefined;
  let shape: Shape | undefined;
  const next = (): Bytes => argv[at++];
  const centreOn = (member: Bytes): Coordinates | undefined =>
    zset && (locate(zset, member) ?? fail('ERR could not decode requested zset member'));

  if (args.radius) {
    centre = args.member ? centreOn(next()) : readCoordinates(next(), next());
    const [radius, unit] = [next(), next()];
    shape = centre && readCircle(radius, unit);
  }

  while (at < argv.length) {
    const option = upper(next());
    const left = argv.length - at;
    if (option === 'WITHDIST' || option === 'WITHHASH' || option === 'WITHCOORD') query.details.add(option);
    else if (option === 'ASC' || option === 'DESC') query.order = option;
    else if (option === 'ANY') query.any = true;
    else if (option === 'COUNT' && left >= 1)
      query.count = readInteger(next(), { min: 1, rangeError: 'ERR COUNT must be > 0' });
    else if ((option === 'STORE' || option === 'STOREDIST') && args.store && left >= 1) {
      query.destination = next();
      query.storeDistance = option === 'STOREDIST';
    } else if (option === 'STOREDIST' && args.storeDistance) query.storeDistance = true;
    else if (args.radius) fail(SYNTAX);
    else if (option === 'FROMMEMBER' && left >= 1 && (from ??= option) === option) centre = centreOn(next());
    else if (option === 'FROMLONLAT' && left >= 2 && (from ??= option) === option)
      centre = readCoordinates(next(), next());
    else if (option === 'BYRADIUS' && left >= 2 && shape?.kind !== 'box') shape = readCircle(next(), next());
    else if (option === 'BYBOX' && left >= 3 && shape?.kind !== 'circle') shape = readBox(next(), next(), next());
    else fail(SYNTAX);
  }

  if (query.destination !== undefined && query.details.size > 0) {
    const culprit = args.destination ? 'GEOSEARCHSTORE' : 'STORE option in GEORADIUS';
    fail(`ERR ${culprit} is not compatible with WITHDIST, WITHHASH and WITHCOORD options`);
  }
  if (args.centre && !from) fail(`ERR exactly one of FROMMEMBER or FROMLONLAT can be specified for ${argv[0]}`);
  if (args.shape && !shape) fail(`ERR exactly one of BYRADIUS and BYBOX can be specified for ${argv[0]}`);
  if (query.any && !query.count) fail('ERR the ANY argument requires COUNT argument');
  return Object.assign(query, { area: centre && shape && { centre, shape } });
}
