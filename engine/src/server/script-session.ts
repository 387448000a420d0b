import type { Bytes } from '../base/bytes.ts';
import { fail } from '../base/errors.ts';
import type { Reply } from '../protocol/reply.ts';
import { acceptsWordCount } from '../specs/grammar/spec.ts';
import { explain } from './acl/denial.ts';
import { lacksReplicas, NO_REPLICAS } from './admission.ts';
import { Client } from './client.ts';
import { findCommand, type Command } from './command-table.ts';
import { OUT_OF_MEMORY } from './eviction/eviction.ts';
import { bytesToWrite } from './limits.ts';
import { call, messageOf, refusal } from './perform.ts';

export interface ScriptRules {
  readonly readOnly: boolean;
  /** Once a script has written it may not be stopped half way, so only its first write can meet the OOM error. */
  readonly oom: 'allow' | 'until-first-write';
}

const REPLICATED = new Set(['publish', 'spublish', 'pfcount']);

/** One run of a script: a client of its own, with the caller's database and permissions. */
export class ScriptSession {
  readonly client: Client;
  wrote = false;

  constructor(
    caller: Client,
    private readonly rules: ScriptRules,
  ) {
    const client = new Client(caller.server, caller.id, caller.addresses);
    client.origin = caller;
    client.db = caller.db;
    client.user = caller.user;
    client.noTouch = caller.noTouch;
    client.mayBlock = false;
    this.client = client;
  }

  /** `redis.pcall`: an error comes back as a reply. */
  call(argv: readonly Bytes[]): Reply {
    let command: Command;
    try {
      command = this.admit(argv);
    } catch (error) {
      return refusal(this.client, findCommand(argv), messageOf(error));
    }
    return call(this.client, command, argv) ?? null;
  }

  /** `redis.acl_check_cmd`. */
  aclAllows(argv: readonly Bytes[]): boolean {
    const command = findCommand(argv) ?? fail('ERR Invalid command passed to redis.acl_check_cmd()');
    if (!acceptsWordCount(command, argv.length)) fail('ERR Wrong number of args for redis.acl_check_cmd()');
    return this.client.user.denial(command.spec, argv) === undefined;
  }

  private admit(argv: readonly Bytes[]): Command {
    const { client, rules } = this;
    const { server } = client;
    const command = findCommand(argv) ?? fail('ERR Unknown Redis command called from script');
    const { flags } = command.spec;
    if (!acceptsWordCount(command, argv.length)) fail('ERR Wrong number of args calling Redis command from script');
    if (flags.includes('noscript') && !(server.scripts.mayCallDebug && command.name === 'debug'))
      fail('ERR This Redis command is not allowed from script');
    const denial = server.acl.check(client.origin, command.spec, argv, 'lua');
    if (denial) fail(`ERR ACL failure in script: ${explain(denial, client.user.name, 'discreet')}`);
    const writes = flags.includes('write');
    if (rules.readOnly && (writes || REPLICATED.has(command.name)))
      fail('ERR Write commands are not allowed from read-only scripts.');
    if (writes && lacksReplicas(server)) fail(NO_REPLICAS);
    if (command.denyOom && server.outOfMemory && rules.oom !== 'allow' && !this.wrote) fail(OUT_OF_MEMORY);
    if (command.denyOom && this.wrote) server.limits.checkOverdraft(bytesToWrite(argv));
    else if (command.denyOom) server.limits.checkWrite(argv);
    this.wrote ||= writes;
    return command;
  }
}
