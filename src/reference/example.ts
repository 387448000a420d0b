import { asBytes } from '@keyscope/engine/base/bytes';
import { walk, type Slot } from '@keyscope/engine/script-text/walk';
import type { Spec } from '@keyscope/engine/specs/grammar/spec';
import { titleOf } from '@keyscope/engine/specs/grammar/syntax';

function wordFor(slot: Slot): string {
  if (slot.kind === 'token') return slot.token;
  return slot.grammar.role === 'integer' ? '1' : slot.label;
}

function shortestCall(spec: Spec): string {
  if (spec.subcommands) return `${titleOf(spec)} HELP`;
  const argv = titleOf(spec).split(' ').map(asBytes);
  // What is optional comes first among the next words, so the last is one that must be there.
  for (let state = walk(spec, argv); !state.complete; state = walk(spec, argv))
    argv.push(asBytes(wordFor(state.next.at(-1)!)));
  return argv.join(' ');
}

/** A command that can only refuse or hang up here has no example of its own; its shortest call shows how it answers. */
export function exampleOf(spec: Spec): string {
  return spec.example.join('\n') || shortestCall(spec);
}
