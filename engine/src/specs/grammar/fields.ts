/** A handler's arguments, by name. */
export type Fields = Record<string, unknown>;

export type Builder = (first?: unknown, second?: unknown, third?: unknown) => Fields;

export const MOST_BUILT = 3;

/** A store under a computed name is several times slower than a literal, so the commonest shapes are spelt out. */
const LITERALS: Partial<Record<string, Builder>> = {
  '': () => ({}),
  key: (key) => ({ key }),
  keys: (keys) => ({ keys }),
  pairs: (pairs) => ({ pairs }),
  'key value': (key, value) => ({ key, value }),
  'key field': (key, field) => ({ key, field }),
  'key fields': (key, fields) => ({ key, fields }),
  'key pairs': (key, pairs) => ({ key, pairs }),
  'key member': (key, member) => ({ key, member }),
  'key members': (key, members) => ({ key, members }),
  'key elements': (key, elements) => ({ key, elements }),
  'key index': (key, index) => ({ key, index }),
  'key offset': (key, offset) => ({ key, offset }),
  'key amount': (key, amount) => ({ key, amount }),
  'key increment': (key, increment) => ({ key, increment }),
  'key decrement': (key, decrement) => ({ key, decrement }),
  'key newKey': (key, newKey) => ({ key, newKey }),
  'field value': (field, value) => ({ field, value }),
  'source destination': (source, destination) => ({ source, destination }),
  'source destination member': (source, destination, member) => ({ source, destination, member }),
  'key field value': (key, field, value) => ({ key, field, value }),
  'key field increment': (key, field, increment) => ({ key, field, increment }),
  'key index element': (key, index, element) => ({ key, index, element }),
  'longitude latitude member': (longitude, latitude, member) => ({ longitude, latitude, member }),
  'key start stop': (key, start, stop) => ({ key, start, stop }),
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
