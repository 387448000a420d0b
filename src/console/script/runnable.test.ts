import { readScript } from '@keyscope/engine/script-text/read-script';
import { expect, test } from 'vitest';
import { luaCommand, partAt } from './runnable.ts';

test('the part to run is the selection, or the command at the cursor', () => {
  const text = 'GET a # x\nEVAL "return\n1" 0\n\nGET b';
  const part = (start: number, end = start) => partAt({ text, selection: { start, end } });
  expect([part(0), part(12), part(24), part(28), part(text.length), part(0, 3)]).toEqual([
    'GET a # x',
    'EVAL "return\n1" 0',
    'EVAL "return\n1" 0',
    '',
    'GET b',
    'GET',
  ]);
});

test('Lua reaches the server unchanged', () => {
  const lua = '-- it\'s "quoted"\nreturn "a\\n" .. #KEYS';
  expect(readScript(luaCommand(lua, 'k1 k2 , "a b"'))).toMatchObject([{ argv: ['EVAL', lua, '2', 'k1', 'k2', 'a b'] }]);
  const long = `${'local x = "\\n"\n'.repeat(6000)}return 1`;
  expect(readScript(luaCommand(long.replaceAll('\n', '\r\n'), ''))).toMatchObject([{ argv: ['EVAL', long, '0'] }]);
  const library = '#!lua name=lib\nlocal x';
  expect(readScript(luaCommand(library, ''))).toMatchObject([{ argv: ['FUNCTION', 'LOAD', 'REPLACE', library] }]);
});
