/** As ziplist entries, these items take 253 bytes each: one short of what needs a longer prevlen. */
const NEARLY_LONG = ['b', 'c', 'd'].map((letter) => letter.repeat(250)).join(' ');

/** Lines whose last would have made a ziplist rewrite every entry. */
export const CASCADE: readonly string[] = [
  'DEL demo:cascade',
  `RPUSH demo:cascade ${NEARLY_LONG}`,
  `LPUSH demo:cascade ${'a'.repeat(251)}`,
];
