import type { Bytes } from '../base/bytes.ts';
import { formatDouble } from '../base/double.ts';
import type { Env } from '../base/env.ts';
import { narrow } from '../base/int64.ts';
import { joinArguments } from '../protocol/split-arguments.ts';
import { writeDump, type DumpSource } from '../rdb/dump-file.ts';
import { dumpValue } from '../rdb/payload.ts';
import { dumpOf } from '../rdb/server-dump.ts';
import type { Server } from '../server/server.ts';
import { NO_TTL } from '../types/hash/field.ts';
import { HashValue } from '../types/hash/hash.ts';
import { ListValue } from '../types/list/list.ts';
import { SetValue } from '../types/set/set.ts';
import { StringValue } from '../types/string/string.ts';
import type { Value } from '../types/value.ts';
import { ZsetValue } from '../types/zset/zset.ts';

/** Even, so that no pair is split. */
const WORDS_PER_LINE = 128;
/** Of a string. Escapes make its line up to four times as long. */
const BYTES_PER_LINE = 1024 * 1024;

function liveDump(server: Server): DumpSource {
  const dump = dumpOf(server);
  const { now } = server.env;
  return { ...dump, forEach: (visit) => dump.forEach((entry) => (entry.expiresAt ?? Infinity) >= now && visit(entry)) };
}

function withFieldsShifted(env: Env, value: Value, ms: number): Value {
  if (!(value instanceof HashValue) || value.nextElementExpiry() === Infinity) return value;
  const shifted = HashValue.empty(env, value.encoding, value.length);
  value.forEach((field, item, at) => shifted.fields.append(field, item, at === NO_TTL ? at : at + ms));
  shifted.requeue();
  return shifted;
}

/** A dump for a server whose clock reads `now`: every key and field has as long left to live as it has here. */
export function exportDump(server: Server, now: number): Uint8Array<ArrayBuffer> {
  const shift = now - server.env.now;
  const dump = liveDump(server);
  const forEach: DumpSource['forEach'] = (visit) =>
    dump.forEach((entry) => {
      const { value, expiresAt } = entry;
      const shifted = expiresAt === undefined ? undefined : narrow(BigInt(expiresAt) + BigInt(shift));
      visit({ ...entry, value: withFieldsShifted(server.env, value, shift), expiresAt: shifted });
    });
  return writeDump({ ...dump, createdAt: now, forEach }, true);
}

function* inLines(command: string, key: Bytes, words: readonly string[]): Generator<string[]> {
  for (let at = 0; at < words.length; at += WORDS_PER_LINE)
    yield [command, key, ...words.slice(at, at + WORDS_PER_LINE)];
}

function* commandsFor(key: Bytes, value: Value, now: number): Generator<string[]> {
  if (value instanceof StringValue) {
    yield ['SET', key, value.slice(0, BYTES_PER_LINE)];
    for (let at = BYTES_PER_LINE; at < value.length; at += BYTES_PER_LINE)
      yield ['APPEND', key, value.slice(at, at + BYTES_PER_LINE)];
    return;
  }
  yield ['DEL', key];
  if (value instanceof ListValue) yield* inLines('RPUSH', key, value.toArray());
  else if (value instanceof SetValue) yield* inLines('SADD', key, value.toArray());
  else if (value instanceof ZsetValue) {
    const { members, scores } = value.peek(0, value.length);
    yield* inLines(
      'ZADD',
      key,
      members.flatMap((member, i) => [formatDouble(scores[i]), member]),
    );
  } else if (value instanceof HashValue) {
    const expiries: string[][] = [];
    value.forEach((field, _, at) => {
      if (at !== NO_TTL) expiries.push(['HPEXPIRE', key, `${Math.max(0, at - now)}`, 'FIELDS', '1', field]);
    });
    yield* inLines('HSET', key, value.toArray());
    yield* expiries;
  } else yield ['RESTORE', key, '0', dumpValue(value, true)];
}

/** Lines for `redis-cli < file` that make the same data. They replace keys of the same names and touch no others. */
export function exportScript(server: Server, write: (line: string) => void): void {
  const { now } = server.env;
  const { libraries, forEach } = liveDump(server);
  for (const code of libraries) write(joinArguments(['FUNCTION', 'LOAD', 'REPLACE', code]));
  let selected = 0;
  forEach(({ db, key, value, expiresAt }) => {
    if (db !== selected) write(`SELECT ${(selected = db)}`);
    for (const argv of commandsFor(key, value, now)) write(joinArguments(argv));
    if (expiresAt !== undefined) write(joinArguments(['PEXPIRE', key, `${BigInt(expiresAt) - BigInt(now)}`]));
  });
}
