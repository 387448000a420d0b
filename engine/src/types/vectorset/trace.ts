import type { Preview } from '../../base/bytes.ts';
import type { Quantisation } from '../../structures/vector.ts';

/** Nodes are named by their ids, and are in the event's window. */
export type VectorsetEvent =
  | { kind: 'vectorset.enter'; node: number; level: number }
  | { kind: 'vectorset.hop'; from: number; node: number; level: number }
  | { kind: 'vectorset.descend'; node: number; level: number }
  | {
      kind: 'vectorset.found';
      nodes: readonly number[];
      count: number;
      compared: number;
      rejected: number;
      exact: boolean;
    }
  | { kind: 'vectorset.add'; node: number; level: number; links: number }
  | { kind: 'vectorset.remove'; node: number; links: number }
  | { kind: 'vectorset.read'; node: number }
  | { kind: 'vectorset.attributes'; node: number };

export interface GraphNode {
  readonly id: number;
  readonly name: Preview;
  readonly attributes?: Preview;
  /** Its similarity to what the window is about. */
  readonly score: number;
  /** Its first few, as VEMB gives them. */
  readonly components: readonly number[];
  /** For each level: how many links it has, and those that lead to other nodes of the window. */
  readonly levels: readonly { readonly degree: number; readonly links: readonly number[] }[];
}

export interface VectorsetWindow {
  readonly view: 'vectorset';
  readonly size: number;
  readonly dimension: number;
  readonly quantisation: Quantisation;
  readonly m: number;
  readonly entry?: number;
  /** The node that scores are measured from; absent when that is a query. */
  readonly centre?: number;
  /** Those that matter most come first. */
  readonly nodes: readonly GraphNode[];
}
