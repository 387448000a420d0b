import { lower, upper, type Bytes } from '../../base/bytes.ts';
import { fail } from '../../base/errors.ts';
import { fitsMemo, memoize, type Memo } from '../../base/memo.ts';
import { OK, type Reply } from '../../protocol/reply.ts';
import { interpreters } from '../../scripting/loader.ts';
import { keysAndArgs, openSession } from '../../scripting/run.ts';
import { sha1Hex, type Script, type Scripts } from '../../scripting/scripts.ts';
import { afterShebang, scriptFlags } from '../../scripting/shebang.ts';
import type { Client } from '../../server/client.ts';
import * as specs from '../../specs/scripting/index.ts';
import { implement, type Handler } from '../implement.ts';
import { isFlushMode, notBusy } from './shared.ts';

const NO_SCRIPT = 'NOSCRIPT No matching script. Please use EVAL.';
const SHA_LENGTH = 40;

let latest: Memo<{ body: Bytes; sha: string }> | undefined;

/** A program tends to send one script again and again. */
function shaOf(body: Bytes): string {
  if (latest?.value?.body === body) return latest.value.sha;
  const sha = sha1Hex(body);
  if (fitsMemo(2, body.length)) latest = memoize({ body, sha }, 2, body.length);
  return sha;
}

function cache(scripts: Scripts, body: Bytes, evictable: boolean): Script {
  const sha = shaOf(body);
  const known = scripts.cached.get(sha);
  if (known) return known;
  const script = { sha, flags: scriptFlags(body), source: afterShebang(body) };
  interpreters().eval.use(scripts, (sandbox) => {
    sandbox.prepare(script);
    scripts.cached.set(sha, script);
    if (evictable) for (const evicted of scripts.admitEvictable(script)) sandbox.forget(evicted);
  });
  return script;
}

function run(client: Client, readOnly: boolean, find: (scripts: Scripts) => Script): Reply {
  const { scripts } = client.server;
  const { keys, args } = keysAndArgs(client.argv);
  const script = find(scripts);
  const session = openSession(client, script.flags, readOnly);
  if (scripts.evictable.has(script.sha)) scripts.markUsed(script.sha);
  return interpreters().eval.use(scripts, (sandbox) => sandbox.run(script, { session, name: script.sha, keys, args }));
}

function bySource(readOnly: boolean): Handler {
  return (client) => run(client, readOnly, (scripts) => cache(scripts, client.argv[1], true));
}

function bySha(readOnly: boolean): Handler {
  return (client) => {
    const sha = client.argv[1].length === SHA_LENGTH ? client.argv[1] : fail(NO_SCRIPT);
    return run(client, readOnly, ({ cached }) => cached.get(sha) ?? cached.get(lower(sha)) ?? fail(NO_SCRIPT));
  };
}

export const evalScript = implement(specs.EVAL, bySource(false));
export const evalReadOnly = implement(specs.EVAL_RO, bySource(true));
export const evalsha = implement(specs.EVALSHA, bySha(false));
export const evalshaReadOnly = implement(specs.EVALSHA_RO, bySha(true));

export const scriptLoad = implement(
  specs.SCRIPT_LOAD,
  ({ server }, { script }) => cache(server.scripts, script, false).sha,
);

export const scriptExists = implement(specs.SCRIPT_EXISTS, ({ server }, { digests }) =>
  digests.map((sha) => (server.scripts.cached.has(lower(sha)) ? 1 : 0)),
);

export const scriptFlush = implement(specs.SCRIPT_FLUSH, ({ server: { scripts }, argv }) => {
  if (argv.length > 3 || !isFlushMode(argv[2])) fail('ERR SCRIPT FLUSH only support SYNC|ASYNC option');
  scripts.cached.clear();
  scripts.evictable.clear();
  interpreters().eval.discard(scripts);
  return OK;
});

export const scriptKill = implement(specs.SCRIPT_KILL, notBusy);

export const scriptDebug = implement(specs.SCRIPT_DEBUG, ({ argv }) => {
  const mode = upper(argv[2]);
  if (mode === 'NO') return OK;
  return fail(
    mode === 'YES' || mode === 'SYNC' ? 'ERR the playground has no Lua debugger' : 'ERR Use SCRIPT DEBUG YES/SYNC/NO',
  );
});
