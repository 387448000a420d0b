/** Which libraries a server has. A change is checked whole before any of it is made. */
import { lower, type Bytes } from '../base/bytes.ts';
import { fail } from '../base/errors.ts';
import { interpreters } from './loader.ts';
import type { Library, LibraryFunction, Scripts } from './scripts.ts';

const TOO_SLOW = 'ERR Error registering functions: ERR FUNCTION LOAD timeout';

export function functionsOf(scripts: Scripts, library: Library): readonly LibraryFunction[] {
  return (library.functions ??= interpreters().functions.use(
    scripts,
    (sandbox) => sandbox.functionsOf(library),
    TOO_SLOW,
  ));
}

/** A function is called by its name in any case. */
export function findFunction(scripts: Scripts, name: Bytes): { library: Library; found: LibraryFunction } | undefined {
  const wanted = lower(name);
  for (const library of scripts.libraries) {
    const found = functionsOf(scripts, library).find((candidate) => candidate.name.toLowerCase() === wanted);
    if (found) return { library, found };
  }
  return undefined;
}

/** `existing` and one more library, which `conflict` words the error for if its name is taken. */
export function withLibrary(
  scripts: Scripts,
  existing: readonly Library[],
  library: Library,
  conflict?: string,
): Library[] {
  const others = existing.filter(({ name }) => name !== library.name);
  if (conflict && others.length < existing.length) fail(conflict);
  const functions = functionsOf(scripts, library);
  if (functions.length === 0) fail('ERR No functions registered');
  const taken = new Set(others.flatMap((other) => functionsOf(scripts, other).map(({ name }) => lower(name))));
  for (const { name } of functions) if (taken.has(lower(name))) fail(`ERR Function ${name} already exists`);
  return [...others, library];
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
