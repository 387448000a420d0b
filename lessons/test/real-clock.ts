import type { Reference } from '../../engine/test/support/reference.ts';
import { ask } from '../../engine/test/support/target.ts';
import type { Wire } from '../../engine/test/support/wire.ts';

/** The lesson's background cycle runs ten times a second. The real one runs faster, to save waiting. */
const CYCLE_MS = 100;
const REAL_HZ = 100;

/**
 * Ages TTLs, pending entries and, if asked, the idle time of strings. A key whose time is up is left in memory, dead.
 * Gives the number of live keys, and how long ago the first of the others died.
 */
const AGE = `
local ms, idleToo = tonumber(ARGV[1]), ARGV[2] == 'true'
local fieldsExpire = string.find(redis.call('INFO', 'keyspace'), 'subexpiry=[1-9]')
local keys = redis.call('KEYS', '*')
local live, deadFor = #keys, #keys < redis.call('DBSIZE') and ms or 0
for _, key in ipairs(keys) do
  local kind, left = redis.call('TYPE', key).ok, redis.call('PTTL', key)
  if kind == 'hash' and fieldsExpire then
    for _, field in ipairs(redis.call('HKEYS', key)) do
      local fieldLeft = redis.call('HPTTL', key, 'FIELDS', 1, field)[1]
      if fieldLeft >= 0 then redis.call('HPEXPIRE', key, math.max(0, fieldLeft - ms), 'FIELDS', 1, field) end
    end
  elseif kind == 'stream' then
    for _, group in ipairs(redis.call('XINFO', 'GROUPS', key)) do
      for _, p in ipairs(redis.call('XPENDING', key, group[2], '-', '+', 100000)) do
        if p[3] >= 0 then redis.call('XCLAIM', key, group[2], p[2], 0, p[1], 'IDLE', p[3] + ms, 'RETRYCOUNT', p[4], 'JUSTID') end
      end
    end
  elseif kind == 'string' and idleToo then
    local idle = redis.pcall('OBJECT', 'IDLETIME', key)
    if type(idle) == 'number' then
      redis.call('RESTORE', key, 0, redis.call('DUMP', key), 'REPLACE', 'IDLETIME', idle + math.floor(ms / 1000))
    end
  end
  if left >= 0 then
    redis.call('PEXPIRE', key, math.max(1, left - ms))
    if left <= ms then live, deadFor = live - 1, math.max(deadFor, ms - left) end
  end
end
return { live, deadFor }`;

/** Stands in for the lesson's clock on a real server, whose own can neither pause nor skip. */
export class RealClock {
  static readonly CLIENT = 'clock';
  /** As the lesson has set it. On the server it is on only during a skip. */
  private cycleIsOn = true;

  private constructor(
    private readonly server: Reference,
    private readonly agesIdleTime: boolean,
  ) {}

  static async pause(server: Reference, agesIdleTime: boolean): Promise<RealClock> {
    const clock = new RealClock(server, agesIdleTime);
    await clock.ask('CLIENT', 'NO-TOUCH', 'ON');
    await clock.ask('CONFIG', 'SET', 'hz', `${REAL_HZ}`, 'lfu-decay-time', '0');
    await clock.ask('DEBUG', 'SET-ACTIVE-EXPIRE', '0');
    return clock;
  }

  /** The command to send in place of one of the lesson's. */
  translate(argv: readonly string[]): readonly string[] {
    if (!/^debug set-active-expire$/i.test(argv.slice(0, 2).join(' '))) return argv;
    this.cycleIsOn = argv[2] !== '0';
    return argv.with(2, '0');
  }

  async skip(ms: number): Promise<void> {
    const { items } = await this.ask('EVAL', AGE, '0', `${ms}`, `${this.agesIdleTime}`);
    const [live, deadFor] = items!.map(({ text }) => Number(text));
    // Dying keys were given one last millisecond.
    await this.ask('DEBUG', 'SLEEP', '0.003');
    if (!this.cycleIsOn) return;
    for (let cycles = Math.ceil(deadFor / CYCLE_MS); cycles > 0; cycles--) {
      if (Number((await this.ask('DBSIZE')).text) <= live) break;
      await this.runCycle();
    }
  }

  /**
   * An idle server notices a timeout when its timer next wakes it, so a short blocking pop lasts one cycle.
   * The commands are sent together, so that a delay on our side cannot let more cycles run.
   */
  private async runCycle(): Promise<void> {
    const lines = ['DEBUG SET-ACTIVE-EXPIRE 1', 'BLPOP no-such-list 0.002', 'DEBUG SET-ACTIVE-EXPIRE 0'];
    for (const line of lines) await this.server.send(RealClock.CLIENT, line.split(' '));
    for (const _ of lines) await this.server.receive(RealClock.CLIENT);
  }

  private async ask(...argv: string[]): Promise<Wire> {
    const reply = await ask(this.server, argv, RealClock.CLIENT);
    if (reply.type === '-') throw new Error(`The imitation of the clock failed: ${reply.text}`);
    return reply;
  }
}
