import type { Text } from '@keyscope/engine/base/text';

export interface Track {
  /** Its folder in lessons/. */
  readonly id: string;
  readonly title: Text;
}

export const TRACKS: readonly Track[] = [
  { id: 'basics', title: { en: 'Basics', zh: '入门' } },
  { id: 'strings', title: { en: 'Strings', zh: '字符串' } },
  { id: 'hashes-lists', title: { en: 'Hashes and lists', zh: '哈希与列表' } },
  { id: 'sets', title: { en: 'Sets', zh: '集合' } },
  { id: 'sorted-sets', title: { en: 'Sorted sets', zh: '有序集合' } },
  { id: 'beyond', title: { en: 'Beyond the five', zh: '五大类型之外' } },
  { id: 'inside', title: { en: 'Inside Redis', zh: '底层原理' } },
  { id: 'memory', title: { en: 'Memory', zh: '内存管理' } },
  { id: 'incidents', title: { en: 'Incidents', zh: '线上事故' } },
  { id: 'capstones', title: { en: 'Capstones', zh: '综合实战' } },
];
