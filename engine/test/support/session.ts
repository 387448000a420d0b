import { Engine, type EngineOptions } from '../../src/engine.ts';
import type { Reply } from '../../src/protocol/reply.ts';
import { commandsIn } from '../../src/script-text/expand.ts';

export interface Session {
  readonly engine: Engine;
  /** Runs console lines, and gives the last reply. */
  readonly run: (script: string) => Reply | undefined;
}

/** An engine with one client. */
export function session(options: EngineOptions = {}): Session {
  const engine = new Engine({ now: Date.UTC(2027, 0, 1), ...options });
  const id = engine.connect();
  const run = (script: string): Reply | undefined => {
    let reply;
    for (const argv of commandsIn(script, engine.server.env.random.data)) reply = engine.execute(id, argv);
    return reply;
  };
  return { engine, run };
}
