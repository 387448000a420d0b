/** A handler's arguments, by name. */
export type Fields = Record<string, unknown>;

export type Builder = (first?: unknown, second?: unknown, third?: unknown) => Fields;

export const MOST_BUILT = 3;

/** A store under a computed name is several times slower than a literal, so the commonest shapes are spelt out. */
const LITERALS: Partial<Record<string, Builder>> = {
  '': () => ({}),
  key: (key) => ({ key }),
  keys: (keys) => ({ keys }),
  cursor: (cursor) => ({ cursor }),
  'key member': (key, member) => ({ key, member }),
  'key members': (key, members) => ({ key, members }),
  'key amount': (key, amount) => ({ key, amount }),
  'key cursor': (key, cursor) => ({ key, cursor }),
  'key element': (key, element) => ({ key, element }),
  'key bit': (key, bit) => ({ key, bit }),
  'key group': (key, group) => ({ key, group }),
  'key index': (key, index) => ({ key, index }),
  'channel message': (channel, message) => ({ channel, message }),
  'source destination': (source, destination) => ({ source, destination }),
  'destination keys': (destination, keys) => ({ destination, keys }),
  'key count element': (key, count, element) => ({ key, count, element }),
  'key start stop': (key, start, stop) => ({ key, start, stop }),
  'key start end': (key, start, end) => ({ key, start, end }),
  'key min max': (key, min, max) => ({ key, min, max }),
  'longitude latitude member': (longitude, latitude, member) => ({ longitude, latitude, member }),
  'key value': (key, value) => ({ key, value }),
};

/** For up to MOST_BUILT names. */
export function builderOf(names: readonly string[]): Builder {
  const [firstName, secondName, thirdName] = names;
  return (
    LITERALS[names.join(' ')] ??
    ((first, second, third) => {
      const fields: Fields = {};
      fields[firstName] = first;
      if (secondName !== undefined) fields[secondName] = second;
      if (thirdName !== undefined) fields[thirdName] = third;
      return fields;
    })
  );
}
