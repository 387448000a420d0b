import { family } from '../grammar/spec.ts';

export const spec = family('sorted-set');

export const SET_SIZE = { en: 'N members in the sorted set', zh: 'N 为有序集合的成员数' };
export const GIVEN = { en: 'N members in the sorted set, M given', zh: 'N 为有序集合的成员数，M 为给出的成员数' };
export const RETURNED = { en: 'N members in the sorted set, M returned', zh: 'N 为有序集合的成员数，M 为返回的成员数' };
export const REMOVED = { en: 'N members in the sorted set, M removed', zh: 'N 为有序集合的成员数，M 为删除的成员数' };

export const BOARD = 'ZADD board 120 ada 95 bo 180 cy 140 di';
export const WORDS = 'ZADD words 0 apple 0 apricot 0 banana 0 cherry';
