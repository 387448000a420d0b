import type { Statement } from '@keyscope/engine/script-text/statement';
import { useEffect, useState } from 'react';
import { callOf } from '../language/call.ts';
import { findWrongType, keysOf } from '../language/key-types.ts';
import type { Lookup } from '../language/lookup.ts';
import type { Mistake } from '../language/mistakes.ts';

/** Checks a lone command's keys against the data. In a script, earlier lines may change what a key holds. */
export function useWrongType(statements: readonly Statement[], lookup: Lookup): Mistake | undefined {
  const [found, setFound] = useState<{ mistake?: Mistake; upToIt?: string }>({});
  const statement = statements.length === 1 && statements[0].kind === 'command' ? statements[0] : undefined;
  useEffect(() => {
    const call = statement && callOf(statement);
    const keys = call ? keysOf(call) : [];
    if (!call || keys.length === 0) return undefined;
    let current = true;
    void lookup.types(keys).then((types) => {
      const mistake = findWrongType(call, types);
      if (current)
        setFound({ mistake, upToIt: mistake && `${statement.text.slice(0, mistake.end - statement.offset)} ` });
    });
    return () => {
      current = false;
    };
  }, [statement, lookup]);
  return found.upToIt && `${statement?.text} `.startsWith(found.upToIt) ? found.mistake : undefined;
}
