import type { Bytes } from '../../base/bytes.ts';
import type { Listpack } from '../../structures/listpack.ts';
import { QuicklistNode } from '../../structures/quicklist-node.ts';
import type { Quicklist } from '../../structures/quicklist.ts';
import { ListValue } from '../../types/list/list.ts';
import type { Codec } from '../codec.ts';
import { damaged } from '../format.ts';
import { upgradedZiplist, ziplistEntries } from '../legacy.ts';
import type { RdbReader } from '../reader.ts';

const LINKED_LIST = 1;
const ZIPLIST = 10;
const QUICKLIST_OF_ZIPLISTS = 14;
const QUICKLIST = 18;
const PLAIN_NODE = 1;
const PACKED_NODE = 2;

function loader(fill: (chain: Quicklist, input: RdbReader) => void): (input: RdbReader) => ListValue {
  return (input) => {
    const list = ListValue.load(input.env, (chain) => fill(chain, input));
    return list.length > 0 ? list : damaged('a list is empty');
  };
}

/** For the forms that are a count and then that many parts. */
function eachPart(addPart: (chain: Quicklist, input: RdbReader) => void): (input: RdbReader) => ListValue {
  return loader((chain, input) => {
    for (let left = input.count(); left > 0; left--) addPart(chain, input);
  });
}

function appendPack(chain: Quicklist, pack: Listpack): void {
  if (pack.count > 0) chain.append(new QuicklistNode(pack));
}

function appendPlain(chain: Quicklist, item: Bytes): void {
  chain.append(item.length > 0 ? QuicklistNode.plain(chain.env, item) : damaged('a list node is empty'));
}

export const listCodec: Codec<ListValue> = {
  typeByte: () => QUICKLIST,

  save(out, { chain }) {
    out.length(chain.nodeCount);
    for (const node of chain.nodes()) {
      out.length(node.plain ? PLAIN_NODE : PACKED_NODE);
      if (node.lzf) out.compressed(node.lzf, node.size);
      else out.string(node.content());
    }
  },

  loaders: {
    [LINKED_LIST]: eachPart((chain, input) => chain.push('tail', input.string())),
    [ZIPLIST]: loader((chain, input) => {
      for (const item of ziplistEntries(input.buffer())) chain.push('tail', item);
    }),
    [QUICKLIST_OF_ZIPLISTS]: eachPart((chain, input) => appendPack(chain, upgradedZiplist(input))),
    [QUICKLIST]: eachPart((chain, input) => {
      const container = input.length();
      if (container === PACKED_NODE) appendPack(chain, input.listpack());
      else if (container === PLAIN_NODE) appendPlain(chain, input.string());
      else damaged('a list node has an unknown form');
    }),
  },

  digest(digest, { chain }) {
    for (const node of chain.nodes()) for (const item of node.peek().toArray()) digest.mix(item);
  },
};
