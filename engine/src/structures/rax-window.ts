import { asBytes, type Bytes } from '../base/bytes.ts';
import type { Rax, RaxNode } from './rax.ts';

/** The part of a tree that leads to a range of its keys. */
export interface RaxWindow {
  /** The bytes from the root to here. */
  readonly path: Bytes;
  /** A run of bytes, or one byte for each child, shown or not. Empty in a leaf. */
  readonly text: Bytes;
  readonly kind: 'run' | 'branch' | 'leaf';

  readonly children: readonly RaxWindow[];
}

/** For a tree whose keys are all of one short length, so that only leaves hold values. */
export function raxWindow<V>(rax: Rax<V>, from: number, to: number): RaxWindow {
  function visit(node: RaxNode<V>, path: string, rank: number): RaxWindow {
    const kind = node.children.length > 1 ? 'branch' : node.children.length === 1 ? 'run' : 'leaf';
    const children: RaxWindow[] = [];

    let next = rank;
    node.children.forEach((child, index) => {
      if (next + child.keys > from && next < to)
        children.push(visit(child, path + (kind === 'run' ? node.text : node.text[index]), next));
      next += child.keys;
    });
    return { path: asBytes(path), text: asBytes(node.text), kind, children };
  }
  return visit(rax.root, '', 0);
}
