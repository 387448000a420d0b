import { lower } from '../../base/bytes.ts';
import type { Spec } from '../../specs/grammar/spec.ts';

const SECRET_SETTINGS = /^(requirepass|masterauth|masteruser|tls-(client-)?key-file-pass)$/;

function isSecret({ name }: Spec, argv: readonly string[], index: number): boolean {
  switch (name) {
    case 'auth':
      return index > 0;
    case 'hello':
      return argv.slice(Math.max(2, index - 2), index).some((word) => lower(word) === 'auth');
    case 'acl|setuser':
    case 'acl|getuser':
    case 'acl|deluser':
      return index > 1;
    case 'config|set':
      return index > 1 && index % 2 === 1 && SECRET_SETTINGS.test(lower(argv[index - 1]));
    default:
      return false;
  }
}

/** A command as MONITOR and SLOWLOG may show it: without passwords. */
export function redact(spec: Spec, argv: readonly string[]): string[] {
  return argv.map((word, index) => (isSecret(spec, argv, index) ? '(redacted)' : word));
}
