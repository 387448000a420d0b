import { fromBuffer, type Bytes } from '../../base/bytes.ts';
import { narrow, UINT64_MAX, type Int64 } from '../../base/int64.ts';
import { compareIds, ID_KEY_BYTES, idFromKey, MAX_ID, MIN_ID, type StreamId } from '../../base/stream-id.ts';
import type { Consumer, Group } from '../../types/stream/group.ts';
import { LARGEST_MAXSIZE, LONGEST_DURATION, type Idempotency } from '../../types/stream/idempotency.ts';
import { entriesUpTo } from '../../types/stream/lag.ts';
import type { Log } from '../../types/stream/log.ts';
import { StreamNode } from '../../types/stream/node.ts';
import { StreamValue } from '../../types/stream/stream.ts';
import type { Codec } from '../codec.ts';
import { damaged } from '../format.ts';
import type { RdbReader } from '../reader.ts';
import type { RdbWriter } from '../writer.ts';

/** Each form adds to the one before. */
const FIRST_FORM = 15;
const WITH_COUNTERS = 19;
const WITH_ACTIVE_TIME = 21;
const WITH_IDEMPOTENCY = 26;
const WITH_RELEASED = 27;

function saveId(out: RdbWriter, { ms, seq }: StreamId): void {
  out.length(ms);
  out.length(seq);
}

function saveAll<T>(out: RdbWriter, items: readonly T[], save: (item: T) => void): void {
  out.length(items.length);
  for (const item of items) save(item);
}

function saveGroup(out: RdbWriter, group: Group): void {
  out.string(group.name);
  saveId(out, group.lastId);
  out.length(group.entriesRead ?? UINT64_MAX);
  saveAll(out, group.pending.values(), ({ key, deliveredAt, deliveries }) => {
    out.raw(key);
    out.int64(deliveredAt);
    out.length(deliveries);
  });
  saveAll(out, group.consumers.values(), ({ name, seenAt, activeAt, pending }) => {
    out.string(name);
    out.int64(seenAt);
    out.int64(activeAt);
    saveAll(out, pending.values(), ({ key }) => out.raw(key));
  });
  saveAll(out, group.byIdleTime.released(), ({ key }) => out.raw(key));
}

function saveIdempotency(out: RdbWriter, memory: Idempotency): void {
  out.length(memory.duration);
  out.length(memory.maxSize);
  saveAll(out, memory.allProducers(), ({ name, records }) => {
    out.string(name);
    const fresh = Array.from(records).filter(([, id]) => !memory.isStale(id));
    saveAll(out, fresh, ([iid, id]) => {
      out.string(iid);
      saveId(out, id);
    });
  });
  out.length(memory.added);
  out.length(memory.duplicates);
}

function loadId(input: RdbReader): StreamId {
  return { ms: input.length64(), seq: input.length64() };
}

function loadKey(input: RdbReader): Bytes {
  return fromBuffer(input.raw(ID_KEY_BYTES));
}

function loadEach(input: RdbReader, load: () => void): void {
  for (let left = input.count(); left > 0; left--) load();
}

function loadLog(input: RdbReader, log: Log, form: number): void {
  loadEach(input, () => {
    const key = input.string();
    if (key.length !== ID_KEY_BYTES) damaged('a stream node has a bad key');
    const node = StreamNode.parse(idFromKey(key), input.listpack()) ?? damaged('a stream node is malformed');
    if (log.tail && node.key <= log.tail.key) damaged('a stream has nodes out of order');
    log.addNode(node);
  });
  if (input.length() !== log.length) damaged('a stream has the wrong length');
  log.lastId = loadId(input);
  if (compareIds(log.lastId, log.edgeId('backwards') ?? MIN_ID) < 0) damaged('a stream has entries past its last id');
  if (form >= WITH_COUNTERS) {
    log.firstId = loadId(input);
    log.maxDeletedId = loadId(input);
    log.entriesAdded = input.length64();
  } else {
    log.entriesAdded = log.length;
    log.refreshFirstId();
  }
}

function loadEntriesRead(input: RdbReader): Int64 | undefined {
  const count = narrow(BigInt.asIntN(64, BigInt(input.length64())));
  return count < 0 ? undefined : count;
}

function loadGroup(input: RdbReader, stream: StreamValue, form: number): void {
  const name = input.string();
  if (stream.group(name)) damaged('a stream has two groups of one name');
  const lastId = loadId(input);
  const group = stream.addGroup(
    name,
    lastId,
    form >= WITH_COUNTERS ? loadEntriesRead(input) : entriesUpTo(stream.log, lastId),
  );

  const unheld = new Map<Bytes, { deliveredAt: number; deliveries: Int64 }>();
  loadEach(input, () => {
    const key = loadKey(input);
    if (unheld.has(key)) damaged('a pending entry is listed twice');
    unheld.set(key, { deliveredAt: Number(input.int64()), deliveries: input.length64() });
  });
  const held: { key: Bytes; consumer?: Consumer; deliveredAt: number; deliveries: Int64 }[] = [];
  const loadHeldBy = (consumer?: Consumer): void =>
    loadEach(input, () => {
      const key = loadKey(input);
      held.push({ key, consumer, ...(unheld.get(key) ?? damaged('an entry is held but not pending')) });
      unheld.delete(key);
    });
  loadEach(input, () => {
    const consumerName = input.string();
    if (group.consumers.get(consumerName)) damaged('a group has two consumers of one name');
    const seenAt = Number(input.int64());
    loadHeldBy(group.addConsumer(consumerName, seenAt, form >= WITH_ACTIVE_TIME ? Number(input.int64()) : seenAt));
  });
  // Oldest first, so that each entry joins the idle order at its end.
  held.sort((a, b) => a.deliveredAt - b.deliveredAt || (a.key < b.key ? -1 : 1));
  if (form >= WITH_RELEASED) loadHeldBy();
  if (unheld.size > 0) damaged('a pending entry has no consumer');
  for (const { key, consumer, deliveredAt, deliveries } of held)
    group.assign(idFromKey(key), consumer, deliveredAt, deliveries);
}

function loadIdempotency(input: RdbReader, memory: Idempotency): void {
  const [duration, maxSize] = [input.length(), input.length()];
  if (duration < 1 || duration > LONGEST_DURATION || maxSize < 1 || maxSize > LARGEST_MAXSIZE)
    damaged('a stream has idempotency settings out of range');
  memory.configure(duration, maxSize);
  loadEach(input, () => {
    const producer = input.string();
    loadEach(input, () => {
      const iid = input.string();
      const id = loadId(input);
      if (!memory.isStale(id) && !memory.find(producer, iid)) memory.record(producer, iid, id);
    });
  });
  memory.added = input.length();
  memory.duplicates = input.length();
}

function load(input: RdbReader, form: number): StreamValue {
  const stream = new StreamValue(input.env);
  loadLog(input, stream.log, form);
  loadEach(input, () => loadGroup(input, stream, form));
  if (form >= WITH_IDEMPOTENCY) loadIdempotency(input, stream.idempotency);
  return stream;
}

export const streamCodec: Codec<StreamValue> = {
  typeByte: () => WITH_RELEASED,

  save(out, stream) {
    const { log } = stream;
    saveAll(out, log.nodes.values(), ({ key, pack }) => {
      out.string(key);
      out.string(pack.bytes());
    });
    out.length(log.length);
    for (const id of [log.lastId, log.firstId, log.maxDeletedId]) saveId(out, id);
    out.length(log.entriesAdded);
    saveAll(out, stream.allGroups(), (group) => saveGroup(out, group));
    saveIdempotency(out, stream.idempotency);
  },

  loaders: Object.fromEntries(
    [FIRST_FORM, WITH_COUNTERS, WITH_ACTIVE_TIME, WITH_IDEMPOTENCY, WITH_RELEASED].map((form) => [
      form,
      (input: RdbReader) => load(input, form),
    ]),
  ),

  digest(digest, { log }) {
    for (const { id, items } of log.peek(MIN_ID, MAX_ID)) {
      digest.mix(`${id.ms}.${id.seq}`);
      for (const item of items) digest.mix(item);
    }
  },
};
