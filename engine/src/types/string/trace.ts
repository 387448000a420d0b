import type { Bytes } from '../../base/bytes.ts';
import type { SdsEvent } from '../../structures/sds.ts';

export type StringEvent = SdsEvent;
export type StringWindow = { readonly view: 'int'; readonly digits: Bytes };
