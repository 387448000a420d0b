import { asBytes, lower } from '../../base/bytes.ts';
import { Env } from '../../base/env.ts';
import { fail } from '../../base/errors.ts';
import { OK, reply } from '../../protocol/reply.ts';
import { PFDEBUG, PFSELFTEST } from '../../specs/hll/index.ts';
import { STANDARD_ERROR } from '../../structures/hll-estimate.ts';
import {
  DENSE_BYTES,
  denseGet,
  denseSet,
  opcodes,
  REGISTER_BITS,
  REGISTERS,
  type Opcode,
} from '../../structures/hll-format.ts';
import { Hll } from '../../structures/hll.ts';
import { implement } from '../implement.ts';
import { findHll } from './access.ts';

function describe({ name, value, run }: Opcode): string {
  return name === 'VAL' ? `v:${value},${run}` : `${name === 'ZERO' ? 'z' : 'Z'}:${run}`;
}

export const pfdebug = implement(PFDEBUG, ({ db }, { subcommand, key }) => {
  const name = lower(subcommand);
  if (name === 'simd') {
    // There is no vector code here to switch, and it never changes a result.
    if (lower(key) === 'on' || lower(key) === 'off') return reply.status(lower(key) === 'on' ? 'enabled' : 'disabled');
    fail('ERR Argument must be ON or OFF');
  }
  const hll = findHll(db, key, 'write', 'editable') ?? fail('ERR The specified key does not exist');
  switch (name) {
    case 'encoding':
      return reply.status(hll.encoding);
    case 'decode':
      if (hll.encoding !== 'sparse') fail('ERR HLL encoding is not sparse');
      return Array.from(opcodes(hll.sds.peek(0, hll.sds.length)), describe).join(' ');
    case 'todense':
    case 'getreg': {
      const converted = hll.toDense({ reason: 'debug' });
      db.recharge(key);
      return name === 'getreg' ? Array.from(hll.registers()) : Number(converted);
    }
    default:
      return fail(`ERR Unknown PFDEBUG subcommand '${subcommand}'`);
  }
});

const SELF_TEST_ELEMENTS = 100_000;
const TOLERATED_ERRORS = 6;

function testPacking({ random }: Env): void {
  const bytes = new Uint8Array(DENSE_BYTES);
  for (let round = 0; round < 4; round++) {
    const values = Uint8Array.from({ length: REGISTERS }, () => random.data.below(1 << REGISTER_BITS));
    values.forEach((value, index) => denseSet(bytes, index, value));
    if (values.some((value, index) => denseGet(bytes, index) !== value)) fail('TESTFAILED a register was misread');
  }
}

function testCounting(env: Env): void {
  const [sparse, dense] = [Hll.empty(env), Hll.empty(env)];
  dense.toDense({ reason: 'debug' });
  for (let added = 1, checkpoint = 1; added <= SELF_TEST_ELEMENTS; added++) {
    sparse.add(asBytes(`${added}`));
    dense.add(asBytes(`${added}`));
    if (added < checkpoint) continue;
    checkpoint *= 10;
    const count = Number(dense.count());
    if (count !== sparse.count()) fail('TESTFAILED sparse and dense counts differ');
    if (Math.abs(count - added) > Math.ceil(added * STANDARD_ERROR * TOLERATED_ERRORS)) {
      fail(`TESTFAILED ${added} elements were counted as ${count}`);
    }
  }
}

export const pfselftest = implement(PFSELFTEST, () => {
  const env = new Env();
  testPacking(env);
  testCounting(env);
  return OK;
});
