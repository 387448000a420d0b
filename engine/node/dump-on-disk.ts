import {
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, resolve } from 'node:path';
import { fail } from '../src/base/errors.ts';
import { RdbError } from '../src/rdb/format.ts';
import { loadDump } from '../src/rdb/server-dump.ts';
import type { Server } from '../src/server/server.ts';
import { UsageError } from './usage-error.ts';

/** The one file that a server reads and writes, fixed when it starts. */
export class DumpOnDisk {
  readonly path: string;

  constructor(dir = '.', name = 'dump.rdb') {
    if (name !== basename(name) || name === '') throw new UsageError('--dbfilename must be a file name, not a path');
    if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory()) throw new UsageError(`--dir: ${dir} is not a folder`);
    this.path = resolve(dir, name);
  }

  loadInto(server: Server): void {
    if (!existsSync(this.path)) return;
    try {
      loadDump(server, readFileSync(this.path));
    } catch (error) {
      const { message } = error as Error;
      const cause =
        error instanceof RdbError && /^(truncated|damaged)$/.test(error.problem)
          ? `the file is ${error.problem}: ${message}`
          : message;
      throw new UsageError(`Cannot load ${this.path}: ${cause}`);
    }
  }

  /** The old file stays whole until the new one is safely on disk. */
  replace(dump: Uint8Array): void {
    const temporary = `${this.path}.${process.pid}.tmp`;
    try {
      const file = openSync(temporary, 'wx', statSync(this.path, { throwIfNoEntry: false })?.mode);
      try {
        writeFileSync(file, dump);
        fsyncSync(file);
      } finally {
        closeSync(file);
      }
      renameSync(temporary, this.path);
    } catch (error) {
      rmSync(temporary, { force: true });
      fail(`ERR could not write the dump file: ${(error as NodeJS.ErrnoException).code}`);
    }
  }
}
