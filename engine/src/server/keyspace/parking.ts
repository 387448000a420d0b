import type { Bytes } from '../../base/bytes.ts';
import type { Server } from '../server.ts';
import type { Database } from './database.ts';

const MOST_AWAKE = 16_384;
/** Beside a longer name a value's overhead matters little, and the list would keep the name alive. */
const LONGEST_NAME = 256;

/** Keeps all but the latest-used small collections parked. No command can tell the difference. */
export class Parking {
  isDue = false;
  /** Keys made or woken since the last sweep, and each one's database. */
  private names: Bytes[] = [];
  private places: number[] = [];

  constructor(readonly server: Server) {}

  note({ index }: Database, key: Bytes): void {
    if (key.length > LONGEST_NAME) return;
    this.places.push(index);
    this.isDue = this.names.push(key) >= MOST_AWAKE;
  }

  /** Only between commands: a change to a value that has since been parked would be lost. */
  sweep(): void {
    const { names, places, server } = this;
    names.forEach((key, i) => server.databases[places[i]].keys.peek(key)?.park());
    this.names = [];
    this.places = [];
    this.isDue = false;
  }
}
