import type { Bytes } from '@keyscope/engine/base/bytes';
import type { NamedKey } from '@keyscope/engine/inspect/completion';
import type { TypeName } from '@keyscope/engine/types/value';

/** What the console may ask about the data in its client's database. Asking changes nothing. */
export interface Lookup {
  keys(prefix: Bytes, type?: TypeName): Promise<readonly NamedKey[]>;
  elements(key: Bytes, prefix: Bytes): Promise<readonly Bytes[]>;
  types(keys: readonly Bytes[]): Promise<ReadonlyMap<Bytes, TypeName | undefined>>;
}
