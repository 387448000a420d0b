import type { Bytes } from '../engine/src/base/bytes.ts';
import { Engine } from '../engine/src/engine.ts';
import { RequestReader } from '../engine/src/protocol/request-reader.ts';
import { RespWriter } from '../engine/src/protocol/resp-writer.ts';
import { printHeading, printRow } from './measure.ts';

const COUNT = 1_000_000;
const MB = 1024 * 1024;
const DATA: Record<string, string> = {
  'string keys': 'SET key:# value:#',
  'hash keys of one field': 'HSET key:# field value:#',
  'hash fields': 'HSET k field:# value:#',
  'list items': 'RPUSH k item:#',
  'set members': 'SADD k member:#',
  'sorted-set members': 'ZADD k # member:#',
  'stream entries': 'XADD k #-1 field value:#',
};

function heapBytes(): number {
  gc!();
  gc!();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** In a function of its own, so that no engine is still alive when the next is measured. */
function measure(template: string): { ours: number; redis: number } {
  const before = heapBytes();
  const engine = new Engine();
  const id = engine.connect();
  // Words arrive as they do from a socket.
  const writer = new RespWriter();
  const reader = new RequestReader({ words: 10, wordBytes: 100, requestBytes: 1000 });
  const words = template.split(' ').map((word) => word.split('#'));
  for (let i = 1; i <= COUNT; i++) {
    writer.clear();
    writer.reply(
      words.map(([head, tail]) => (tail === undefined ? head : head + i + tail)),
      2,
    );
    reader.feed(writer.written());
    engine.execute(id, reader.next() as Bytes[]);
  }
  engine.advance(60_000);
  return { ours: heapBytes() - before, redis: engine.server.usedMemory() };
}

/** Redis's side is the engine's `used_memory`, which the reference tests hold to the real server's. */
export function memory(): void {
  printHeading('Memory for a million, in MB', 'Data', 'JavaScript heap', 'Redis 8.8', 'Ratio');
  for (const [name, template] of Object.entries(DATA)) {
    const { ours, redis } = measure(template);
    printRow(name, ours / MB, redis / MB, ours / redis);
  }
}
