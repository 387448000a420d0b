import { describe, expect, it } from 'vitest';
import { asBytes, toBuffer } from '../../base/bytes.ts';
import { Env } from '../../base/env.ts';
import { Listpack } from '../../structures/listpack.ts';
import { RdbReader } from '../reader.ts';
import { zsetCodec } from './zset.ts';

function load(typeByte: number, body: string) {
  return zsetCodec.loaders[typeByte](new RdbReader(new Env(), toBuffer(body), Infinity));
}

const sized = (bytes: string) => String.fromCharCode(bytes.length) + bytes;

function packed(...entries: string[]): string {
  const pack = new Listpack(new Env());
  for (const entry of entries) pack.append(asBytes(entry));
  return sized(String.fromCharCode(...pack.bytes()));
}

describe('loading a sorted set', () => {
  it('reads scores written as text, in any order', () => {
    const zset = load(3, '\x03\x01a\xfe\x01b\x031.5\x01c\xff');
    expect(zset.entries()).toEqual({ members: ['c', 'b', 'a'], scores: [-Infinity, 1.5, Infinity] });
  });

  it('turns a ziplist into a listpack', () => {
    const zset = load(12, sized('\x18\0\0\0\x12\0\0\0\x04\0' + '\0\x01a\x03\xf2\x02\x01b\x03\x032.5\xff'));
    expect(zset.encoding).toBe('listpack');
    expect(zset.entries()).toEqual({ members: ['a', 'b'], scores: [1, 2.5] });
  });

  it.each([
    ['is empty', 5, '\0'],
    ['member twice', 3, '\x02\x01a\x011\x01a\x012'],
    ['not a number', 3, '\x01\x01a\xfd'],
    ['not a number', 17, packed('a', 'x')],
    ['no score', 17, packed('a', '1', 'b')],
    ['member twice', 17, packed('a', '1', 'a', '2')],
    ['out of order', 17, packed('a', '2', 'b', '1')],
  ])('refuses one with the fault "%s" (type %i)', (fault, typeByte, body) => {
    expect(() => load(typeByte, body)).toThrow(fault);
  });
});
