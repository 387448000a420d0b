import type { Bytes } from '../base/bytes.ts';

/** What the program tells the page of its Redis port, in JSON arrays. A connection goes by its `ip:port`. */
export type ToPage =
  | { readonly kind: 'listening'; readonly port: number }
  | { readonly kind: 'opened'; readonly client: string }
  | { readonly kind: 'commands'; readonly client: string; readonly commands: readonly (readonly Bytes[])[] }
  /** It will send no more. The page runs what it can, and answers with `closed`. */
  | { readonly kind: 'ended'; readonly client: string };

export interface FromPage {
  readonly client: string;
  /** RESP. */
  readonly bytes: Bytes;
  /** `idle` asks for more commands. */
  readonly state: 'idle' | 'busy' | 'closed';
}

/** The close code for a page that comes while another has the bridge. */
export const BRIDGE_TAKEN = 4001;
