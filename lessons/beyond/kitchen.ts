/** The restaurant that the two lessons on consumer groups share. */
import type { Check, Item, Probe, Widget } from '../kit/index.ts';

interface Ticket {
  readonly id: string;
  readonly dish: string;
  /** Who holds it, while it is pending. */
  readonly cook?: string;
  readonly isDelivered: boolean;
}

async function tickets(probe: Probe, group: string): Promise<Ticket[]> {
  const [entries, pending, unread] = await probe.askAll(
    `XRANGE orders - +\nXPENDING orders ${group} - + 100\nXREADGROUP GROUP ${group} checker STREAMS orders >`,
  );
  const cooks = new Map(pending.items.map(({ list: [id, cook] }) => [id, cook]));
  return entries.items.map(({ items: [{ text: id }, fields] }) => ({
    id,
    dish: fields.field('dish').text || id,
    cook: cooks.get(id),
    isDelivered: unread.error === undefined && !unread.list.includes(id),
  }));
}

/** The screen over the pass: what waits, who has what, and what is done. */
export async function kitchenScreen(probe: Probe): Promise<Widget> {
  const all = await tickets(probe, 'kitchen');
  const items = (wanted: (ticket: Ticket) => boolean, tone: Item['tone']): Item[] =>
    all.filter(wanted).map(({ dish, cook }) => ({ label: cook ? `${dish} · ${cook}` : dish, tone }));
  return {
    kind: 'lanes',
    title: { en: 'Kitchen screen', zh: '后厨看板' },
    lanes: [
      { label: { en: 'Waiting', zh: '待领取' }, items: items(({ isDelivered }) => !isDelivered, 'plain') },
      { label: { en: 'Pending', zh: '待确认' }, items: items(({ cook }) => cook !== undefined, 'bad') },
      {
        label: { en: 'Acknowledged', zh: '已确认' },
        items: items(({ cook, isDelivered }) => isDelivered && cook === undefined, 'good'),
      },
    ],
  };
}

/** The group has been given every order, and has acknowledged each. */
export function hasFinished(group: string): Check {
  return async (probe) => {
    if ((await probe.ask(`XPENDING orders ${group}`)).error)
      return { en: `\`orders\` has no group \`${group}\``, zh: `\`orders\` 上没有消费者组 \`${group}\`` };
    const open = (await tickets(probe, group)).find(({ cook, isDelivered }) => cook !== undefined || !isDelivered);
    if (!open) return undefined;
    return open.isDelivered
      ? { en: `${open.id} is still pending`, zh: `${open.id} 还没有确认` }
      : { en: `${open.id} has not been read`, zh: `${open.id} 还没有被读取` };
  };
}

/** The dishes that a cook has pending, oldest first, are exactly these. */
export function holds(cook: string, dishes: readonly string[], group = 'kitchen'): Check {
  return async (probe) => {
    const held = (await tickets(probe, group)).filter((ticket) => ticket.cook === cook).map(({ dish }) => dish);
    if (held.join() === dishes.join()) return undefined;
    return {
      en: `\`${cook}\` holds ${held.join(', ') || 'nothing'}`,
      zh: held.length > 0 ? `\`${cook}\` 名下是 ${held.join('、')}` : `\`${cook}\` 名下没有订单`,
    };
  };
}
