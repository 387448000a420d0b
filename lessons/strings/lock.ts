import { gives, type Actor, type Check, type Probe, type Widget } from '../kit/index.ts';

/** Whether the actor got the lock. */
export async function tryLock(actor: Actor, lock: string, token: string, seconds: number = 30): Promise<boolean> {
  return (await actor.run(`SET ${lock} ${token} NX PX ${seconds * 1000}`)).text === 'OK';
}

export function isHeldBy(lock: string, token: string): Check {
  return gives(`GET ${lock}`, token, { en: `\`${lock}\` holds`, zh: `\`${lock}\` 的值` });
}

export async function lockTable(probe: Probe, locks: readonly string[]): Promise<Widget> {
  const rows = [];
  for (const lock of locks) {
    const [token, { number: left }] = await probe.askAll(`GET ${lock}\nTTL ${lock}`);
    rows.push(
      left === -2 ? [lock, { en: 'nobody', zh: '无人持有' }, '–'] : [lock, token.text, left === -1 ? '∞' : `${left} s`],
    );
  }
  return {
    kind: 'table',
    title: { en: 'Who has the lock', zh: '锁在谁手里' },
    columns: [
      { en: 'Lock', zh: '锁' },
      { en: 'Holder', zh: '持有者' },
      { en: 'Time left', zh: '剩余时间' },
    ],
    rows,
  };
}
