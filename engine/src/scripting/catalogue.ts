/** Which libraries a server has. A change is checked whole before any of it is made. */
import { lower, type Bytes } from '../base/bytes.ts';
import { fail } from '../base/errors.ts';
import { interpreters } from './loader.ts';
import type { Library, LibraryFunction, Scripts, Shelf } from './scripts.ts';

const TOO_SLOW = 'ERR Error registering functions: ERR FUNCTION LOAD timeout';

export function functionsOf(scripts: Scripts, library: Library): readonly LibraryFunction[] {
  return (library.functions ??= interpreters().functions.use(
    scripts,
    (sandbox) => sandbox.functionsOf(library),
    TOO_SLOW,
  ));
}

function ownersOn(scripts: Scripts, shelf: Shelf): Map<string, Library> {
  return (shelf.owners ??= new Map(
    [...shelf.byName.values()].flatMap((library) =>
      functionsOf(scripts, library).map(({ name }) => [lower(name), library]),
    ),
  ));
}

/** A function is called by its name in any case. */
export function findFunction(scripts: Scripts, name: Bytes): { library: Library; found: LibraryFunction } | undefined {
  const wanted = lower(name);
  const library = ownersOn(scripts, scripts.shelf).get(wanted);
  return library && { library, found: functionsOf(scripts, library).find((one) => lower(one.name) === wanted)! };
}

/** Adds a library, or fails and leaves the shelf as it was. */
export function shelve(scripts: Scripts, shelf: Shelf, library: Library, replaces = false): void {
  const old = shelf.byName.get(library.name);
  if (old && !replaces) fail(`ERR Library '${library.name}' already exists`);
  const functions = functionsOf(scripts, library);
  if (functions.length === 0) fail('ERR No functions registered');
  const owners = ownersOn(scripts, shelf);
  for (const { name } of functions)
    if ((owners.get(lower(name)) ?? old) !== old) fail(`ERR Function ${name} already exists`);
  for (const { name } of old?.functions ?? []) owners.delete(lower(name));
  for (const { name } of functions) owners.set(lower(name), library);
  shelf.byName.delete(library.name);
  shelf.byName.set(library.name, library);
}

/** FUNCTION LOAD. Frees the library that was replaced, or the new one if it is refused. */
export function loadLibrary(scripts: Scripts, library: Library, replaces: boolean): void {
  let unused: Library | undefined = library;
  try {
    const old = scripts.shelf.byName.get(library.name);
    shelve(scripts, scripts.shelf, library, replaces);
    unused = old;
  } finally {
    const freed = unused;
    if (freed) interpreters().functions.use(scripts, (sandbox) => sandbox.free(freed));
  }
}

/** Makes the server's libraries those that `choose` gives, and frees whatever is left over, also if it fails. */
export function changeLibraries(scripts: Scripts, choose: () => readonly Library[]): void {
  try {
    scripts.libraries = choose();
  } finally {
    const { functions } = interpreters();
    if (scripts.libraries.length === 0) functions.discard(scripts);
    else functions.use(scripts, (sandbox) => sandbox.keepOnly(scripts.libraries));
  }
}
