import type { Bytes } from '../base/bytes.ts';
import type { Value } from '../types/value.ts';
import type { Database } from './keyspace/database.ts';
import type { Server } from './server.ts';

/** Tells those who follow keys (WATCH, tracking, keyspace notifications) what happened to them. */
export class KeyEvents {
  constructor(readonly server: Server) {}

  modified(_db: Database, _key: Bytes): void {}

  /** `value` is what the key holds now, which gives the class of an event that is not generic. */
  notify(_db: Database, _key: Bytes, _event: string, _value?: Value): void {}

  replaced(_db: Database, _key: Bytes, _old: Value, _value: Value): void {}

  /** Called while the keys are still there. */
  flushing(_db: Database): void {}

  /** Called before the two exchange their contents. */
  swapping(_first: Database, _second: Database): void {}
}
