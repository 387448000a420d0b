import type { Bytes, Preview } from '../../base/bytes.ts';
import type { Int64 } from '../../base/int64.ts';
import type { StreamId } from '../../base/stream-id.ts';
import type { StreamPicture } from './window.ts';

/** Ids are written `ms-seq`, and a node is named by its master's id. */
export type LogEvent =
  | { kind: 'stream.node'; node: Bytes; cause: 'first' | 'entries' | 'bytes'; limit: number }
  | { kind: 'stream.append'; id: Bytes; node: Bytes; sameFields: boolean; bytes: number }
  | { kind: 'stream.seek'; id: Bytes; node: Bytes }
  | { kind: 'stream.read'; id: Bytes }
  | { kind: 'stream.delete'; id: Bytes }
  | { kind: 'stream.drop'; node: Bytes; entries: number }
  | { kind: 'stream.spare'; node: Bytes; entries: number }
  | { kind: 'stream.keep'; id: Bytes }
  | { kind: 'stream.duplicate'; id: Bytes; producer: Preview };

export type GroupEvent = { group: Preview; id: Bytes } & (
  | { kind: 'stream.cursor'; created: boolean }
  | { kind: 'stream.deliver'; consumer: Preview; pending: boolean }
  | { kind: 'stream.redeliver'; consumer: Preview; deliveries: Int64 }
  | { kind: 'stream.claim'; consumer: Preview; from?: Preview; idle: number; deliveries: Int64 }
  | { kind: 'stream.release' }
  | { kind: 'stream.settle'; cause: SettleCause }
);

/** Why an id left a pending list. */
export type SettleCause = 'acknowledged' | 'entry-deleted' | 'consumer-deleted';

export type StreamEvent = LogEvent | GroupEvent;
export type StreamWindow = StreamPicture;

/** The source of a stream's events: where in it to look. */
export class Spot {
  constructor(
    readonly log: object,
    readonly id: StreamId,
    readonly group?: Bytes,
    readonly consumer?: Bytes,
  ) {}
}
