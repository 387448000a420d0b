import { parseArgs } from 'node:util';
import { runRandomTester } from './tester.ts';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: `${Math.floor(Math.random() * 2 ** 30)}` },
    commands: { type: 'string', default: '100000' },
    group: { type: 'string', multiple: true, default: [] },
    failures: { type: 'string', default: '5' },
  },
});
const plan = {
  seed: Number(values.seed),
  commands: Number(values.commands),
  groups: values.group,
  failures: Number(values.failures),
};
const { compared, failures } = await runRandomTester(plan, console.log);
console.log(`${compared} commands from seed ${plan.seed}: ${failures.length} differences`);
process.exitCode = failures.length > 0 ? 1 : 0;
