import { upper, type Bytes } from '../../base/bytes.ts';
import { fail } from '../../base/errors.ts';
import { matchesGlobIgnoringCase } from '../../base/glob.ts';
import { OK, reply, type Reply } from '../../protocol/reply.ts';
import { changeLibraries, findFunction, functionsOf, loadLibrary, shelve } from '../../scripting/catalogue.ts';
import { interpreters } from '../../scripting/loader.ts';
import { keysAndArgs, openSession } from '../../scripting/run.ts';
import { libraryOf, Shelf, type Library, type Scripts } from '../../scripting/scripts.ts';
import type { Server } from '../../server/server.ts';
import { tooManyWords } from '../../specs/grammar/container.ts';
import * as specs from '../../specs/scripting/index.ts';
import { implement, type Handler } from '../implement.ts';
import { librariesIn, payloadOfLibraries } from './library-payload.ts';
import { isFlushMode, notBusy } from './shared.ts';

function call(readOnly: boolean): Handler {
  return (client) => {
    const { scripts } = client.server;
    const { library, found } = findFunction(scripts, client.argv[1]) ?? fail('ERR Function not found');
    const { keys, args } = keysAndArgs(client.argv, 'ERR Bad number of keys provided');
    const session = openSession(client, found.flags, readOnly);
    return interpreters().functions.use(scripts, (sandbox) =>
      sandbox.run(library, { session, name: found.name, keys, args }),
    );
  };
}

export const fcall = implement(specs.FCALL, call(false));
export const fcallReadOnly = implement(specs.FCALL_RO, call(true));

function change(server: Server, choose: (scripts: Scripts) => readonly Library[]): Reply {
  changeLibraries(server.scripts, () => choose(server.scripts));
  server.stats.changes++;
  return OK;
}

export const functionLoad = implement(specs.FUNCTION_LOAD, ({ server, argv }) => {
  const options = argv.slice(2, -1);
  for (const option of options) if (upper(option) !== 'REPLACE') fail(`ERR Unknown option given: ${option}`);
  const library = libraryOf(argv.at(-1)!);
  loadLibrary(server.scripts, library, options.length > 0);
  server.stats.changes++;
  return library.name;
});

export const functionDelete = implement(specs.FUNCTION_DELETE, ({ server }, { libraryName }) =>
  change(server, ({ libraries }) =>
    libraries.some(({ name }) => name === libraryName)
      ? libraries.filter(({ name }) => name !== libraryName)
      : fail('ERR Library not found'),
  ),
);

export const functionFlush = implement(specs.FUNCTION_FLUSH, ({ server, argv }) => {
  if (argv.length > 3) fail(tooManyWords(argv.at(-1)!, argv));
  if (!isFlushMode(argv[2])) fail('ERR FUNCTION FLUSH only supports SYNC|ASYNC option');
  return change(server, () => []);
});

export const functionList = implement(specs.FUNCTION_LIST, ({ server: { scripts }, argv }) => {
  let withCode = false;
  let pattern: Bytes | undefined;
  for (let i = 2; i < argv.length; i++) {
    const token = upper(argv[i]);
    if (token === 'WITHCODE' && !withCode) withCode = true;
    else if (token === 'LIBRARYNAME' && pattern === undefined)
      pattern = argv[++i] ?? fail('ERR library name argument was not given');
    else fail(`ERR Unknown argument ${argv[i]}`);
  }
  return scripts.libraries
    .filter(({ name }) => matchesGlobIgnoringCase(pattern ?? '*', name))
    .map((library) =>
      reply.record({
        library_name: library.name,
        engine: 'LUA',
        functions: functionsOf(scripts, library).map(({ name, description, flags }) =>
          reply.record({ name, description: description ?? null, flags: reply.set(flags.map(reply.status)) }),
        ),
        ...(withCode && { library_code: library.code }),
      }),
    );
});

export const functionStats = implement(specs.FUNCTION_STATS, ({ server: { scripts } }) => {
  const counts = {
    libraries_count: scripts.libraries.length,
    functions_count: scripts.libraries.flatMap((library) => functionsOf(scripts, library)).length,
  };
  return reply.record({ running_script: null, engines: reply.record({ LUA: reply.record(counts) }) });
});

export const functionKill = implement(specs.FUNCTION_KILL, notBusy);

export const functionDump = implement(specs.FUNCTION_DUMP, ({ server }) => payloadOfLibraries(server));

export const functionRestore = implement(specs.FUNCTION_RESTORE, ({ server, argv }) => {
  if (argv.length > 4) fail(tooManyWords(argv.at(-1)!, argv));
  const policy = upper(argv[3] ?? 'APPEND');
  if (!['FLUSH', 'APPEND', 'REPLACE'].includes(policy))
    fail('ERR Wrong restore policy given, value should be either FLUSH, APPEND or REPLACE.');
  return change(server, (scripts) => {
    const restored = librariesIn(server, argv[2]);
    if (policy === 'FLUSH') return restored;
    const names = new Set(restored.map(({ name }) => name));
    const clash = scripts.libraries.find(({ name }) => names.has(name));
    if (clash && policy === 'APPEND') fail(`ERR Library ${clash.name} already exists`);
    const shelf = new Shelf(scripts.libraries.filter(({ name }) => !names.has(name)));
    for (const library of restored) shelve(scripts, shelf, library);
    return [...shelf.byName.values()];
  });
});
