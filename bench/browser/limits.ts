import type { Page } from '@playwright/test';
import { run, settled, transcript } from '../../e2e/support/index.ts';
import { milliseconds, MILLION, row, sandbox, type NewPage } from './probes.ts';

const CURIOUS = [
  'SETBIT k 4294967295 1',
  'SETRANGE k 536870000 x',
  'SRANDMEMBER s -9999999999',
  'DEBUG POPULATE 1000000000',
  'LCS a b',
  'KEYS *a*a*a*a*a*a*a*a*a*a*a*a*a*a*a*a*b',
  'EVAL "while true do end" 0',
  `MGET${' a'.repeat(2000)}`,
];

async function attempt(page: Page, line: string): Promise<void> {
  const ms = await milliseconds(page, () => run(page, line));
  const reply = await transcript(page).locator('[data-reply]').last().innerText();
  row(`\`${line.slice(0, 50)}\``, `${(ms / 1000).toFixed(1)} s: \`${reply.split('\n')[0].slice(0, 70)}\``);
}

export async function limits(newPage: NewPage): Promise<void> {
  let page = await sandbox(await newPage());
  await run(page, 'SADD s x', `SETRANGE a ${MILLION} a`, `SETRANGE b ${MILLION} b`, `SET ${'a'.repeat(200)} 1`);
  for (const line of CURIOUS) await attempt(page, line);

  page = await sandbox(await newPage());
  page.setDefaultTimeout(600_000);
  for (const line of [
    `DEBUG POPULATE ${MILLION} key 200`,
    `REPEAT ${MILLION} RPUSH list item:{i}`,
    'LRANGE list 0 -1',
    'REPEAT 200 SETRANGE big:{i} 1000000 x',
    'DBSIZE',
  ])
    await attempt(page, line);
  await page.reload();
  await settled(page);
  row(
    'A reload at the ceiling',
    await page
      .locator('[data-pane="side"]')
      .getByText(/^Memory/)
      .innerText(),
  );
  for (const line of ['DBSIZE', 'LLEN list', 'SETRANGE more 1000000 x', 'DEL big:1 big:2', 'SETRANGE more 1000000 x'])
    await attempt(page, line);
}
