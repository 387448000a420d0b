/** A letter's place in the alphabet, in either case; then the underscore. 0 for any other byte. */
const PLACES = Uint8Array.from({ length: 256 }, (_, code) => {
  const char = String.fromCharCode(code);
  return /[a-z_]/i.test(char) ? code & 31 : 0;
});

/** Finds names of letters whatever their case. As a trie, it neither copies nor hashes the word. */
export class NameIndex<T> {
  /** 32 links for each node. The root is node 0, so 0 is also a link to nothing. */
  private readonly links: Uint16Array;
  private readonly values: (T | undefined)[] = [undefined];

  constructor(entries: readonly (readonly [name: string, value: T])[]) {
    this.links = new Uint16Array(32 * entries.reduce((nodes, [name]) => nodes + name.length, 1));
    for (const [name, value] of entries) {
      if (!/^[a-z_]+$/i.test(name)) continue;
      let node = 0;
      for (const char of name)
        node = this.links[32 * node + PLACES[char.charCodeAt(0)]] ||= this.values.push(undefined) - 1;
      this.values[node] = value;
    }
  }

  get(word: string): T | undefined {
    const { links } = this;
    let node = 0;
    for (let i = 0, { length } = word; i < length; i++) {
      node = links[32 * node + PLACES[word.charCodeAt(i)]];
      if (node === 0) return undefined;
    }
    return this.values[node];
  }
}
