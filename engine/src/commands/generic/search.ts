import { lower } from '../../base/bytes.ts';
import type { Reply } from '../../protocol/reply.ts';
import { KEYS, RANDOMKEY, SCAN } from '../../specs/generic/index.ts';
import { randomNode } from '../../structures/dict-sample.ts';
import { implement } from '../implement.ts';
import { globToPass, scanTable } from '../shared/scan.ts';

export const keys = implement(KEYS, ({ db, server }, { pattern }) => {
  const glob = globToPass(pattern);
  const found: Reply[] = [];
  db.keys.forEach((object) => {
    if ((glob === undefined || glob.matches(object.key)) && !server.expiry.isDead(object)) found.push(object.key);
  });
  db.env.steps += db.size;
  return found;
});

export const scan = implement(SCAN, ({ db, server }, options) => {
  const type = options.type === undefined ? undefined : lower(options.type);
  return scanTable(db.keys, options.cursor, options, (object, items) => {
    if (server.expiry.expireIfDead(db, object)) return;
    if (type === undefined || object.value.type === type) items.push(object.key);
  });
});

export const randomkey = implement(RANDOMKEY, ({ db, server }) => {
  let object = randomNode(db.keys);
  while (object && server.expiry.expireIfDead(db, object)) object = randomNode(db.keys);
  return object?.key ?? null;
});
