import type { Bytes } from '@keyscope/engine';
import { elementsStartingWith, keysStartingWith, type NamedKey } from '@keyscope/engine/inspect/completion';
import type { TypeName } from '@keyscope/engine/types/value';
import type { Session } from '../worker/session.ts';
import type { Entry } from '../workspace/state.ts';
import { reportLines, type Report } from './tools/reports.ts';
import { sampleOf, type Sample } from './tools/stat.ts';
import { unfoldedBlocks } from './transcript/output.ts';

export function keys({ engine }: Session, db: number, prefix: Bytes, type?: TypeName): NamedKey[] {
  return keysStartingWith(engine.server, db, prefix, type);
}

export function elements({ engine }: Session, db: number, key: Bytes, prefix: Bytes): Bytes[] {
  return elementsStartingWith(engine.server, db, key, prefix);
}

export function types({ engine }: Session, db: number, names: readonly Bytes[]): Map<Bytes, TypeName | undefined> {
  const typeOf = (key: Bytes): TypeName | undefined => {
    const found = engine.inspect.key(db, key);
    return (found?.expiresAt ?? Infinity) < engine.now ? undefined : found?.type;
  };
  return new Map(names.map((key) => [key, typeOf(key)]));
}

export function report({ engine }: Session, db: number, name: Report, args: readonly Bytes[]): string[] {
  return reportLines(engine.server, db, name, args);
}

export function unfold(_: Session, entry: Entry, readable: boolean): string[] {
  return unfoldedBlocks(entry, readable);
}

export function sample({ engine }: Session): Sample {
  return sampleOf(engine.server);
}
