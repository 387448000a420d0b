/**
 * A radix tree in the shape of Redis's rax. A node with several children has one byte of `text` for each; a node with
 * one child holds the whole run of bytes that leads to it; a key's value sits in the node that its last byte leads to.
 */
import { sizeClass } from '../base/allocator.ts';

const TREE_BYTES = 32;
const NODE_HEADER_BYTES = 4;
const POINTER_BYTES = 8;

export class RaxNode<V> {
  text = '';
  children: RaxNode<V>[] = [];
  value: V | undefined = undefined;
  /** Keys at or under this node. Redis keeps no such count; it lets a picture find its place in a large tree. */
  keys = 0;
  bytes = 0;
}

function sharedLength(run: string, key: string, at: number): number {
  let length = 0;
  while (length < run.length && run.charCodeAt(length) === key.charCodeAt(at + length)) length++;
  return length;
}

/** How many of a branch's bytes are below `byte`. New keys tend to be the greatest, so it looks from the right. */
function edgesBelow(text: string, byte: number): number {
  let index = text.length;
  while (index > 0 && text.charCodeAt(index - 1) >= byte) index--;
  return index;
}

function least<V>(start: RaxNode<V> | undefined): V | undefined {
  let node = start;
  while (node && node.value === undefined) node = node.children[0];
  return node?.value;
}

function greatest<V>(start: RaxNode<V>): V | undefined {
  let node = start;
  while (node.children.length > 0) node = node.children[node.children.length - 1];
  return node.value;
}

/** The child that `key` goes on to from position `at`. */
function follow<V>({ text, children }: RaxNode<V>, key: string, at: number): RaxNode<V> | undefined {
  if (children.length === 1) return sharedLength(text, key, at) === text.length ? children[0] : undefined;
  const index = text.indexOf(key[at]);
  return index < 0 ? undefined : children[index];
}

function stride<V>({ text, children }: RaxNode<V>): number {
  return children.length === 1 ? text.length : 1;
}

/** Keys are byte strings. A value that must know its key holds it itself. */
export class Rax<V> {
  nodeCount = 0;
  bytes = TREE_BYTES;
  readonly root: RaxNode<V> = this.newNode('', [], 0);

  get size(): number {
    return this.root.keys;
  }

  get(key: string): V | undefined {
    let node: RaxNode<V> | undefined = this.root;
    for (let at = 0; node && at < key.length;) {
      const step = stride(node);
      node = follow(node, key, at);
      at += step;
    }
    return node?.value;
  }

  /** For a key that is absent. */
  add(key: string, value: V): void {
    let node = this.root;
    for (let at = 0; at < key.length;) {
      const child = this.makeWay(node, key, at);
      at += stride(node);
      node.keys++;
      node = child;
    }
    node.keys++;
    node.value = value;
    this.measure(node);
  }

  /** For a key that is present. */
  remove(key: string): void {
    const path: RaxNode<V>[] = [];
    let node = this.root;
    for (let at = 0; at < key.length;) {
      path.push(node);
      node.keys--;
      const step = stride(node);
      node = follow(node, key, at)!;
      at += step;
    }
    node.keys--;
    node.value = undefined;
    while (node.keys === 0 && path.length > 0) {
      const parent = path.pop()!;
      this.detach(parent, node);
      node = parent;
    }
    this.joinRuns(node);
    if (path.length > 0) this.joinRuns(path[path.length - 1]);
  }

  first(): V | undefined {
    return least(this.root);
  }

  last(): V | undefined {
    return greatest(this.root);
  }

  /** The value of the least key that is greater than `key`, or with `orEqual` not less. */
  above(key: string, orEqual = false): V | undefined {
    let greater: RaxNode<V> | undefined;
    let node: RaxNode<V> | undefined = this.root;
    for (let at = 0; node;) {
      const { text, children }: RaxNode<V> = node;
      if (at === key.length) return least(orEqual ? node : children[0]) ?? least(greater);
      if (children.length > 1) greater = children[edgesBelow(text, key.charCodeAt(at) + 1)] ?? greater;
      else if (text > key.slice(at, at + text.length)) greater = children[0];
      const step = stride(node);
      node = follow(node, key, at);
      at += step;
    }
    return least(greater);
  }

  /** The value of the greatest key that is less than `key`, or with `orEqual` not greater. */
  below(key: string, orEqual = false): V | undefined {
    let best: V | undefined;
    let node: RaxNode<V> | undefined = this.root;
    for (let at = 0; node;) {
      const { text, children, value }: RaxNode<V> = node;
      if (at === key.length) return orEqual ? (value ?? best) : best;
      const runIsLess = children.length === 1 && text < key.slice(at, at + text.length);
      const lesser = children.length > 1 ? edgesBelow(text, key.charCodeAt(at)) : Number(runIsLess);
      best = lesser > 0 ? greatest(children[lesser - 1]) : (value ?? best);
      const step = stride(node);
      node = follow(node, key, at);
      at += step;
    }
    return best;
  }

  /** How many keys come before one that is present. */
  rankOf(key: string): number {
    let rank = 0;
    for (let node = this.root, at = 0; at < key.length;) {
      const next = follow(node, key, at)!;
      if (node.value !== undefined) rank++;
      for (let i = 0; node.children[i] !== next; i++) rank += node.children[i].keys;
      at += stride(node);
      node = next;
    }
    return rank;
  }

  /** In key order: up to `count` values, after the first `skip`. */
  values(skip = 0, count = Infinity): V[] {
    const values: V[] = [];
    let left = skip;
    for (const stack = [this.root]; stack.length > 0 && values.length < count;) {
      const node = stack.pop()!;
      if (node.keys <= left) {
        left -= node.keys;
        continue;
      }
      if (node.value !== undefined) {
        if (left === 0) values.push(node.value);
        else left--;
      }
      for (let i = node.children.length - 1; i >= 0; i--) stack.push(node.children[i]);
    }
    return values;
  }

  clone(copyValue: (value: V) => V): Rax<V> {
    const copy = Object.assign(new Rax<V>(), { nodeCount: this.nodeCount, bytes: this.bytes });
    for (const stack = [Object.assign(copy.root, this.root)]; stack.length > 0;) {
      const node = stack.pop()!;
      if (node.value !== undefined) node.value = copyValue(node.value);
      node.children = node.children.map((child) => Object.assign(new RaxNode<V>(), child));
      for (const child of node.children) stack.push(child);
    }
    return copy;
  }

  /** Gives `node` a child for the bytes of `key` from `at` on, cutting its run short where the two part. */
  private makeWay(node: RaxNode<V>, key: string, at: number): RaxNode<V> {
    if (node.children.length === 0) {
      this.reshape(node, key.slice(at), [this.newNode('', [], 0)]);
      return node.children[0];
    }
    if (node.children.length === 1) {
      const shared = sharedLength(node.text, key, at);
      const kept = Math.max(shared, 1);
      if (kept < node.text.length) {
        const rest = this.newNode(node.text.slice(kept), node.children, node.children[0].keys);
        this.reshape(node, node.text.slice(0, kept), [rest]);
      }
      if (shared > 0) return node.children[0];
    }
    const { text, children } = node;
    const index = edgesBelow(text, key.charCodeAt(at));
    if (text[index] !== key[at]) {
      children.splice(index, 0, this.newNode('', [], 0));
      this.reshape(node, text.slice(0, index) + key[at] + text.slice(index), children);
    }
    return children[index];
  }

  private detach(parent: RaxNode<V>, child: RaxNode<V>): void {
    const { text, children } = parent;
    const index = children.indexOf(child);
    children.splice(index, 1);
    this.free(child);
    // A node that loses its run keeps its allocation, as in Redis.
    if (children.length === 0 && text.length > 1) parent.text = '';
    else this.reshape(parent, text.slice(0, index) + text.slice(index + 1), children);
  }

  private joinRuns(node: RaxNode<V>): void {
    if (node.children.length !== 1) return;
    const [child] = node.children;
    if (child.children.length !== 1 || child.value !== undefined) return;
    this.reshape(node, node.text + child.text, child.children);
    this.free(child);
  }

  private newNode(text: string, children: RaxNode<V>[], keys: number): RaxNode<V> {
    const node = new RaxNode<V>();
    node.keys = keys;
    this.nodeCount++;
    this.reshape(node, text, children);
    return node;
  }

  private free(node: RaxNode<V>): void {
    this.nodeCount--;
    this.bytes -= node.bytes;
  }

  private reshape(node: RaxNode<V>, text: string, children: RaxNode<V>[]): void {
    node.text = text;
    node.children = children;
    this.measure(node);
  }

  private measure(node: RaxNode<V>): void {
    const pointers = node.children.length + (node.value === undefined ? 0 : 1);
    const bytes = sizeClass(((NODE_HEADER_BYTES + node.text.length + 7) & ~7) + POINTER_BYTES * pointers);
    this.bytes += bytes - node.bytes;
    node.bytes = bytes;
  }
}
