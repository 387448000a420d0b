import type { ReadOnlyTables } from '../lua/read-only.ts';
import { GLOBALS, type Lua } from '../lua/state.ts';
import { JsonDecoder } from './cjson-decode.ts';
import { JsonEncoder } from './cjson-encode.ts';
import { ARRAY_MARK, JsonSettings, settingFunctions } from './cjson-settings.ts';

export function pushCjson(lua: Lua, readOnly: ReadOnlyTables): void {
  lua.pushField(GLOBALS, 'string');
  lua.pushField(-1, 'format');
  const format = lua.keep();
  lua.pop();
  lua.pushTable({ [ARRAY_MARK]: true });
  readOnly.freeze();
  const arrayMetatable = lua.keep();
  const checkOneArgument = (): void => {
    if (lua.top !== 1) lua.failArgument(1, 'expected 1 argument');
  };

  const pushCopy = (): number => {
    const settings = new JsonSettings();
    lua.pushTable({
      ...settingFunctions(lua, settings),
      _NAME: 'cjson',
      _VERSION: '2.1.0',
      new: pushCopy,
      encode: () => {
        checkOneArgument();
        return lua.result(new JsonEncoder(lua, settings, format).encode());
      },
      decode: () => {
        checkOneArgument();
        new JsonDecoder(lua, settings, arrayMetatable, lua.checkString(1)).pushDocument();
        return 1;
      },
    });
    lua.c.lua_pushlightuserdata(lua.L, 0);
    lua.setField(-2, 'null');
    return 1;
  };
  pushCopy();
}
