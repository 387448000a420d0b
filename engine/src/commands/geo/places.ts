import { fail, SYNTAX } from '../../base/errors.ts';
import { NULL_ARRAY, type Reply } from '../../protocol/reply.ts';
import { GEOADD, GEODIST, GEOHASH, GEOPOS } from '../../specs/geo/index.ts';
import { distanceMetres } from '../../structures/geohash-distance.ts';
import { encode, geohashText, type Coordinates } from '../../structures/geohash.ts';
import { locate, traceAdding, traceGeo } from '../../types/zset/geo/places.ts';
import { noEntries } from '../../types/zset/store.ts';
import { implement, implementOnWords, type Implementation } from '../implement.ts';
import { addEntries, zsetToAddTo } from '../zset/add.ts';
import { readPlaces } from './key.ts';
import { coordinatesReply, distanceReply, readCoordinates, readUnit } from './words.ts';

export const geoadd = implement(GEOADD, ({ db }, args) => {
  const { key, places } = args;
  const entries = noEntries();
  const given: Coordinates[] = [];
  for (const { longitude, latitude, member } of places) {
    const point = readCoordinates(longitude, latitude);
    if (db.env.trace) given.push(point);
    entries.members.push(member);
    entries.scores.push(encode(point));
  }
  const zset = zsetToAddTo(db, key, args);
  if (!zset) return 0;
  zset.usedAsGeo = true;
  return traceAdding(zset, given, entries, () => addEntries(db, key, zset, entries, args));
});

function lookupCommand(spec: typeof GEOPOS, present: (point: Coordinates) => Reply, absent: Reply): Implementation {
  return implement(spec, ({ db }, { key, members = [] }) => {
    const zset = readPlaces(db, key);
    return members.map((member) => {
      const point = locate(zset, member);
      if (!zset || !point) return absent;
      traceGeo(zset, { kind: 'geo.decode', point });
      return present(point);
    });
  });
}

export const geopos = lookupCommand(GEOPOS, coordinatesReply, NULL_ARRAY);
export const geohash = lookupCommand(GEOHASH, geohashText, null);

export const geodist = implementOnWords(GEODIST, ({ db, argv }, key, first, second) => {
  if (argv.length > 5) fail(SYNTAX);
  const unit = argv.length === 5 ? readUnit(argv[4]) : 1;
  const zset = readPlaces(db, key);
  const from = locate(zset, first);
  const to = locate(zset, second);
  if (!zset || !from || !to) return null;
  const metres = distanceMetres(from, to);
  traceGeo(zset, { kind: 'geo.distance', from, to, metres });
  return distanceReply(metres / unit);
});
