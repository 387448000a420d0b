/** The `#!lua ...` line that a library must start with and a script may. */
import { asBytes, lower, type Bytes } from '../base/bytes.ts';
import { fail } from '../base/errors.ts';
import { splitArguments } from '../protocol/split-arguments.ts';

export const SCRIPT_FLAGS = ['no-writes', 'allow-oom', 'allow-stale', 'no-cluster', 'allow-cross-slot-keys'] as const;
export type ScriptFlag = (typeof SCRIPT_FLAGS)[number];

/** The newline stays, so that line numbers count the shebang. */
export function afterShebang(code: Bytes): Bytes {
  return code.startsWith('#!') ? asBytes(code.slice(code.indexOf('\n'))) : code;
}

function shebangWords(code: Bytes, unended: string, unreadable: string): Bytes[] {
  const end = code.indexOf('\n');
  const line = splitArguments(asBytes(end < 0 ? fail(unended) : code.slice(0, end)));
  return line.problem ? fail(unreadable) : line.words.map((word) => word.value);
}

/** Undefined with no shebang, which gives a script the laxer rules of old. */
export function scriptFlags(body: Bytes): ScriptFlag[] | undefined {
  if (!body.startsWith('#!')) return undefined;
  const [engine, ...options] = shebangWords(body, 'ERR Invalid script shebang', 'ERR Invalid engine in script shebang');
  if (engine !== '#!lua') fail(`ERR Unexpected engine in script shebang: ${engine}`);
  return options.flatMap((option) => {
    const list = option.startsWith('flags=')
      ? option.slice('flags='.length)
      : fail(`ERR Unknown lua shebang option: ${option}`);
    const words = list === '' ? [] : list.split(',');
    return words.map(
      (word) => SCRIPT_FLAGS.find((flag) => flag === word) ?? fail(`ERR Unexpected flag in script shebang: ${word}`),
    );
  });
}

/** Of a library or a function. */
export function checkName(name: Bytes): Bytes {
  return /^\w+$/.test(name)
    ? name
    : fail(
        'ERR Library names can only contain letters, numbers, or underscores(_) and must be at least one character long',
      );
}

export function libraryName(code: Bytes): Bytes {
  if (!code.startsWith('#!')) fail('ERR Missing library metadata');
  const [engine, ...options] = shebangWords(code, 'ERR Invalid library metadata', 'ERR Invalid library metadata');
  let name: Bytes | undefined;
  for (const option of options) {
    if (!lower(option).startsWith('name=')) fail(`ERR Invalid metadata value given: ${option}`);
    if (name !== undefined) fail('ERR Invalid metadata value, name argument was given multiple times');
    name = asBytes(option.slice('name='.length));
  }
  const checked = checkName(name ?? fail('ERR Library name was not given'));
  return lower(engine) === '#!lua' ? checked : fail(`ERR Engine '${engine.slice(2)}' not found`);
}
