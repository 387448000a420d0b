import type { Bytes } from '../engine/src/base/bytes.ts';
import { Engine } from '../engine/src/engine.ts';
import { RequestReader } from '../engine/src/protocol/request-reader.ts';
import { encode } from '../engine/test/support/wire.ts';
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

/** Redis's side is the engine's `used_memory`, which the reference tests hold to the real server's. */
export function memory(): void {
  printHeading('Memory for a million, in MB', 'Data', 'JavaScript heap', 'Redis 8.8', 'Ratio');
  for (const [name, template] of Object.entries(DATA)) {
    const before = heapBytes();
    const engine = new Engine();
    const id = engine.connect();
    // Words arrive as they do from a socket.
    const reader = new RequestReader({ words: 10, wordBytes: 100, requestBytes: 1000 });
    for (let i = 1; i <= COUNT; i++) {
      reader.feed(encode(template.replaceAll('#', `${i}`).split(' ')));
      engine.execute(id, reader.next() as Bytes[]);
    }
    engine.advance(60_000);
    const ours = heapBytes() - before;
    printRow(name, ours / MB, engine.server.usedMemory() / MB, ours / engine.server.usedMemory());
  }
}
