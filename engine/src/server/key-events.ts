import type { Bytes } from '../base/bytes.ts';
import type { TypeName, Value } from '../types/value.ts';
import { ALL_EVENT_CLASSES } from './config/formats.ts';
import type { Database } from './keyspace/database.ts';
import type { Server } from './server.ts';

const GENERIC_EVENTS = 'del expire persist restore rename_from rename_to move_from move_to copy_to'.split(' ');

/** Each event's letter in `notify-keyspace-events`, where it does not depend on the key's type. */
const EVENT_CLASSES = new Map([
  ...GENERIC_EVENTS.map((event) => [event, 'g'] as const),
  ...Object.entries({ expired: 'x', evicted: 'e', keymiss: 'm', new: 'n', overwritten: 'o', type_changed: 'c' }),
]);

/** Changes to a vector set are not announced. */
const TYPE_CLASSES: Partial<Record<TypeName, string>> = {
  string: '$',
  list: 'l',
  set: 's',
  hash: 'h',
  zset: 'z',
  stream: 't',
  array: 'a',
};

function counted(text: string): string {
  return `${text.length}:${text}`;
}

/** Tells those who follow keys (WATCH, tracking, keyspace notifications) what happened to them. */
export class KeyEvents {
  constructor(readonly server: Server) {}

  get announces(): boolean {
    return this.server.config['notify-keyspace-events'] !== '';
  }

  /** Whether it is worth gathering the hash fields that a command changes. */
  get wantsFields(): boolean {
    return this.announces && /[STIV]/.test(this.server.config['notify-keyspace-events']);
  }

  modified(db: Database, key: Bytes): void {
    const { watches, tracking } = this.server;
    if (watches.inUse) watches.modified(db, key);
    if (tracking.inUse) tracking.modified(key);
  }

  /** `value` is what the key holds now, which gives the class of an event that is not generic. */
  notify(db: Database, key: Bytes, event: string, value?: Value, fields?: readonly Bytes[]): void {
    if (this.announces) this.announce(db, key, event, value, fields);
  }

  replaced(db: Database, key: Bytes, old: Value, value: Value): void {
    if (!this.announces) return;
    this.announce(db, key, 'overwritten');
    if (old.type !== value.type) this.announce(db, key, 'type_changed');
  }

  /** Called while the keys are still there. */
  flushing(db: Database): void {
    this.server.watches.replacing(db);
  }

  /** Called before the two exchange their contents. */
  swapping(first: Database, second: Database): void {
    this.server.watches.replacing(first, second);
    this.server.watches.replacing(second, first);
  }

  private announce(db: Database, key: Bytes, event: string, value?: Value, fields: readonly Bytes[] = []): void {
    const { config, pubsub } = this.server;
    const enabled = config['notify-keyspace-events'].replace('A', ALL_EVENT_CLASSES);
    const letter = EVENT_CLASSES.get(event) ?? (value && TYPE_CLASSES[value.type]);
    if (letter === undefined || !enabled.includes(letter)) return;
    const publish = (form: string, family: string, channel: string, message: string): void => {
      if (enabled.includes(form)) pubsub.publish(`__${family}@${db.index}__:${channel}`, message);
    };
    publish('K', 'keyspace', key, event);
    publish('E', 'keyevent', event, key);
    if (fields.length === 0) return;
    const list = fields.map(counted).join(',');
    publish('S', 'subkeyspace', key, `${event}|${list}`);
    publish('T', 'subkeyevent', event, `${counted(key)}|${list}`);
    if (!key.includes('\n')) for (const field of fields) publish('I', 'subkeyspaceitem', `${key}\n${field}`, event);
    publish('V', 'subkeyspaceevent', `${event}|${key}`, list);
  }
}
