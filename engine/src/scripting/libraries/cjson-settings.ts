import { INT32_MAX } from '../../base/int64.ts';
import type { HostFunction, Lua } from '../lua/state.ts';

/** A metatable with this field marks its table as an array, even when empty. */
export const ARRAY_MARK = '__is_cjson_array';

/** Each is set by the function of its name, except the `sparse` ones, which `encode_sparse_array` sets together. */
export class JsonSettings {
  sparseConvert = false;
  sparseRatio = 2;
  sparseSafe = 10;
  encode_max_depth = 1000;
  decode_max_depth = 1000;
  encode_number_precision = 14;
  encode_keep_buffer = true;
  encode_invalid_numbers: boolean | 'null' = false;
  decode_invalid_numbers = true;
  decode_array_with_array_mt = false;
}

type Reader = (argument: number) => number | boolean | 'null';

/** Each sets what it is given and returns the values now in force. */
export function settingFunctions(lua: Lua, settings: JsonSettings): Record<string, HostFunction> {
  const integer =
    (min: number, max = INT32_MAX): Reader =>
    (argument) => {
      const value = lua.checkInteger(argument);
      return value >= min && value <= max ? value : lua.failArgument(1, `expected integer between ${min} and ${max}`);
    };
  const toggle: Reader = (argument) => {
    if (lua.type(argument) === 'boolean') return lua.boolean(argument);
    const word = lua.checkString(argument);
    return word === 'on' || (word !== 'off' && lua.failArgument(argument, `invalid option '${word}'`));
  };
  const accessor =
    (...parts: [keyof JsonSettings, Reader][]): HostFunction =>
    () => {
      if (lua.top > parts.length) lua.failArgument(parts.length + 1, 'found too many arguments');
      lua.top = parts.length;
      parts.forEach(([name, read], i) => {
        if (!lua.isAbsent(i + 1)) Object.assign(settings, { [name]: read(i + 1) });
        lua.push(settings[name]);
      });
      return parts.length;
    };
  const single: [keyof JsonSettings, Reader][] = [
    ['encode_max_depth', integer(1)],
    ['decode_max_depth', integer(1)],
    ['encode_number_precision', integer(1, 14)],
    ['encode_keep_buffer', toggle],
    ['encode_invalid_numbers', (argument) => (lua.string(argument) === 'null' ? 'null' : toggle(argument))],
    ['decode_invalid_numbers', toggle],
    ['decode_array_with_array_mt', toggle],
  ];
  return {
    ...Object.fromEntries(single.map((part) => [part[0], accessor(part)])),
    encode_sparse_array: accessor(['sparseConvert', toggle], ['sparseRatio', integer(0)], ['sparseSafe', integer(0)]),
  };
}
