import type { Bytes } from '../../base/bytes.ts';
import { fail, NO_SUCH_KEY } from '../../base/errors.ts';
import { reply } from '../../protocol/reply.ts';
import { escapeBytes } from '../../protocol/split-arguments.ts';
import { CODECS } from '../../rdb/values.ts';
import { RdbWriter } from '../../rdb/writer.ts';
import type { Database } from '../../server/keyspace/database.ts';
import type { KeyObject } from '../../server/keyspace/key-object.ts';
import {
  DEBUG_LISTPACK,
  DEBUG_OBJECT,
  DEBUG_QUICKLIST,
  DEBUG_SDSLEN,
  DEBUG_STRUCTSIZE,
} from '../../specs/debug/index.ts';
import { listpackWindow } from '../../structures/listpack-window.ts';
import { Listpack } from '../../structures/listpack.ts';
import { ListValue } from '../../types/list/list.ts';
import { stringDebugLengths } from '../../types/string/debug.ts';
import { StringValue } from '../../types/string/string.ts';
import type { Value } from '../../types/value.ts';
import { implement } from '../implement.ts';
import { partOf } from './parts.ts';

/** A dead key can be probed too. */
function probed(db: Database, key: Bytes): KeyObject {
  db.env.trace?.touch(db.index, key);
  return db.keys.peek(key) ?? fail(NO_SUCH_KEY);
}

function chainOf(value: Value): ListValue['chain'] | undefined {
  return value instanceof ListValue && value.encoding === 'quicklist' ? value.chain : undefined;
}

function quicklistFields(value: Value): string {
  const chain = chainOf(value);
  if (!chain) return '';
  const { nodeCount, count, fill, depth } = chain;
  const size = Array.from(chain.nodes()).reduce((sum, node) => sum + node.size, 0);
  return ` ql_nodes:${nodeCount} ql_avg_node:${(count / nodeCount).toFixed(2)} ql_listpack_max:${fill} ql_compressed:${Number(depth !== 0)} ql_uncompressed_size:${size}`;
}

export const debugObject = implement(DEBUG_OBJECT, ({ db, server }, { key }) => {
  const object = probed(db, key);
  const { value } = object;
  const saved = new RdbWriter(server.config.rdbcompression);
  CODECS[value.type].save(saved, value);
  const idle = `lru:${object.access} lru_seconds_idle:${server.access.idleSeconds(object)}`;
  // There is no address to show.
  return reply.status(
    `Value at:0x0 refcount:1 encoding:${value.encoding} serializedlength:${saved.size} ${idle}${quicklistFields(value)}`,
  );
});

export const debugSdslen = implement(DEBUG_SDSLEN, ({ db }, { key }) => {
  const object = probed(db, key);
  const size = object.objectBytes();
  const lengths =
    object.value instanceof StringValue ? stringDebugLengths(object.value, size - object.usedObjectBytes()) : undefined;
  const { length, avail, allocated } = lengths ?? fail('ERR Not an sds encoded string.');
  return reply.status(
    `key_sds_len:${key.length}, key_sds_avail:0, key_zmalloc: ${size}, val_sds_len:${length}, val_sds_avail:${avail}, val_zmalloc: ${allocated}`,
  );
});

function listpackLines(pack: Listpack): string[] {
  const entries = listpackWindow(pack, 0, pack.count).entries.map(
    ({ index, offset, size, header, backlen, value }) =>
      `{index: ${index}, offset: ${offset}, size: ${size}, hdrlen: ${header.length}, backlen: ${backlen.length}} ${escapeBytes(value.head)}`,
  );
  return [`{total bytes ${pack.size}} {num entries ${pack.count}}`, ...entries, '{end}'];
}

export const debugListpack = implement(DEBUG_LISTPACK, ({ db, server }, { key }) => {
  const { value } = probed(db, key);
  if (!value.encoding.startsWith('listpack')) fail('ERR Not a listpack encoded object.');
  server.host.log?.(
    listpackLines(value instanceof ListValue ? value.chain.head!.pack : partOf(value, Listpack)!).join('\n'),
  );
  return reply.status('Listpack structure printed on stdout');
});

export const debugQuicklist = implement(DEBUG_QUICKLIST, ({ db, server }, { key, full }) => {
  const chain = chainOf(probed(db, key).value) ?? fail('ERR Not a quicklist encoded object.');
  const nodes = Array.from(chain.nodes()).flatMap((node, index) => [
    `{node ${index}: container: ${node.plain ? 'PLAIN' : 'PACKED'}, encoding: ${node.lzf ? 'LZF' : 'RAW'}, size: ${node.size}, count: ${node.pack.count}}`,
    ...(full ? listpackLines(node.peek()) : []),
  ]);
  server.host.log?.(
    [
      `{count: ${chain.count}} {len: ${chain.nodeCount}} {fill: ${chain.fill}} {compress: ${chain.depth}}`,
      ...nodes,
    ].join('\n'),
  );
  return reply.status('Quicklist structure printed on stdout');
});

export const debugStructsize = implement(
  DEBUG_STRUCTSIZE,
  () => 'bits:64 robj:16 dictentry:24 sdshdr5:1 sdshdr8:3 sdshdr16:5 sdshdr32:9 sdshdr64:17 ',
);
