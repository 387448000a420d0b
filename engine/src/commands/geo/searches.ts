import type { Env } from '../../base/env.ts';
import { narrow } from '../../base/int64.ts';
import type { Reply } from '../../protocol/reply.ts';
import {
  GEORADIUS,
  GEORADIUS_RO,
  GEORADIUSBYMEMBER,
  GEORADIUSBYMEMBER_RO,
  GEOSEARCH,
  GEOSEARCHSTORE,
} from '../../specs/geo/index.ts';
import type { Spec } from '../../specs/grammar/spec.ts';
import type { Area } from '../../structures/geohash-area.ts';
import { distanceMetres } from '../../structures/geohash-distance.ts';
import { ROUNDED_TRIGONOMETRY } from '../../structures/geohash-trigonometry.ts';
import { searchArea, type Hit } from '../../types/zset/geo/search.ts';
import { sortEntries } from '../../types/zset/sort.ts';
import { ZsetValue } from '../../types/zset/zset.ts';
import { implement, type Implementation } from '../implement.ts';
import { readPlaces } from './key.ts';
import { readQuery, type Query } from './query.ts';
import { coordinatesReply, distanceReply } from './words.ts';

/** COUNT alone means the nearest, so every candidate is read and sorted; with ANY the search stops early. */
function find(zset: ZsetValue, area: Area, { order, count = Infinity, any }: Query): Hit[] {
  const hits = searchArea(zset, area, any ? count : Infinity);
  const sign = order === 'DESC' ? -1 : 1;
  if (order || (count !== Infinity && !any)) hits.sort((a, b) => sign * (a.metres - b.metres));
  return count < hits.length ? hits.slice(0, count) : hits;
}

function hitReply({ member, metres, score, point }: Hit, { shape }: Area, { details }: Query): Reply {
  if (details.size === 0) return member;
  const items: Reply[] = [member];
  if (details.has('WITHDIST')) items.push(distanceReply(metres / shape.unit));
  if (details.has('WITHHASH')) items.push(narrow(BigInt(Math.trunc(score))));
  if (details.has('WITHCOORD')) items.push(coordinatesReply(point));
  return items;
}

function toZset(env: Env, hits: readonly Hit[], { centre, shape }: Area, { storeDistance }: Query): ZsetValue {
  // A stored distance shows all its digits.
  const scoreOf = ({ score, point }: Hit): number =>
    storeDistance ? distanceMetres(centre, point, ROUNDED_TRIGONOMETRY) / shape.unit : score;
  const zset = ZsetValue.fromSorted(env, sortEntries(new Map(hits.map((hit) => [hit.member, scoreOf(hit)]))));
  zset.usedAsGeo = !storeDistance;
  return zset;
}

function searchCommand(spec: Spec): Implementation {
  return implement(spec, ({ db, argv }) => {
    const zset = readPlaces(db, argv[spec.args.destination ? 2 : 1]);
    const query = readQuery(spec, argv, zset);
    const { area, destination } = query;
    const hits = zset && area ? find(zset, area, query) : [];
    if (destination === undefined) return hits.map((hit) => hitReply(hit, area!, query));
    const result = area ? toZset(db.env, hits, area, query) : new ZsetValue(db.env);
    return db.storeResult(destination, result, spec.args.destination ? 'geosearchstore' : 'georadiusstore');
  });
}

export const geosearch = searchCommand(GEOSEARCH);
export const geosearchstore = searchCommand(GEOSEARCHSTORE);
export const georadius = searchCommand(GEORADIUS);
export const georadiusRo = searchCommand(GEORADIUS_RO);
export const georadiusbymember = searchCommand(GEORADIUSBYMEMBER);
export const georadiusbymemberRo = searchCommand(GEORADIUSBYMEMBER_RO);
