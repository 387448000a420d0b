import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { lower, toBuffer, type Bytes } from '../../base/bytes.ts';
import { fail } from '../../base/errors.ts';
import type { Spec } from '../../specs/grammar/spec.ts';
import { specFor } from '../../specs/index.ts';
import type { Config } from '../config/config.ts';
import type { Denial } from './denial.ts';
import { Selector } from './selector.ts';

const CLOSENESS = ['command', 'key', 'channel'];

function digest(password: string): string {
  return bytesToHex(sha256(toBuffer(password)));
}

function checkedDigest(text: string): string {
  if (/^[0-9a-f]{64}$/.test(text)) return text;
  fail('The password hash must be exactly 64 characters and contain only lowercase hexadecimal characters');
}

export class User {
  enabled = false;
  needsPassword = true;
  sanitizesPayloads = true;
  /** SHA-256 digests. */
  passwords = new Set<string>();
  /** The first holds the rules that were given outside parentheses. */
  selectors: Selector[];
  /** Lets the dispatcher skip every check. */
  unrestricted = false;

  constructor(
    readonly name: string,
    private readonly config: Config,
  ) {
    this.selectors = [this.newSelector()];
  }

  /** Anyone may be this user. */
  get isOpen(): boolean {
    return this.enabled && !this.needsPassword;
  }

  clone(): User {
    return Object.assign(new User(this.name, this.config), this, {
      passwords: new Set(this.passwords),
      selectors: this.selectors.map((selector) => selector.clone()),
    });
  }

  accepts(password: string): boolean {
    return this.isOpen || (this.enabled && this.passwords.has(digest(password)));
  }

  /** Applies one word of ACL SETUSER. Fails with the bare reason. */
  apply(rule: string): void {
    const word = lower(rule);
    if (word === 'on' || word === 'off') this.enabled = word === 'on';
    else if (/^(skip-)?sanitize-payload$/.test(word)) this.sanitizesPayloads = word === 'sanitize-payload';
    else if (word === 'nopass' || word === 'resetpass') {
      this.needsPassword = word === 'resetpass';
      this.passwords.clear();
    } else if (word === 'clearselectors') this.selectors.length = 1;
    else if (word === 'reset') Object.assign(this, new User(this.name, this.config));
    else if (/^[>#<!]/.test(rule)) this.changePassword(rule[0], rule.slice(1));
    else if (rule.startsWith('(') && rule.endsWith(')')) {
      const selector = this.newSelector();
      for (const inner of rule.slice(1, -1).split(/[\t-\r ]+/)) if (inner !== '') selector.apply(inner);
      this.selectors.push(selector);
    } else if (rule !== '') this.selectors[0].apply(rule);
    this.unrestricted = this.selectors[0].allowsAll;
  }

  /** If every selector refuses, the answer comes from the one that got furthest. */
  denial(spec: Spec, argv: readonly Bytes[]): Denial | undefined {
    if (this.unrestricted) return undefined;
    let furthest: Denial | undefined;
    for (const selector of this.selectors) {
      const denial = selector.denial(spec, argv);
      if (!denial) return undefined;
      const ahead = furthest ? CLOSENESS.indexOf(denial.reason) - CLOSENESS.indexOf(furthest.reason) : 1;
      if (ahead > 0 || (ahead === 0 && denial.index > furthest!.index)) furthest = denial;
    }
    return furthest;
  }

  /** For SORT's patterns, which name keys that cannot be known beforehand. */
  readsAllKeys(argv: readonly Bytes[]): boolean {
    return this.selectors.some((selector) => selector.readsAllKeys && !selector.denial(specFor(argv)!, argv));
  }

  flags(): string[] {
    return [
      this.enabled ? 'on' : 'off',
      ...(this.needsPassword ? [] : ['nopass']),
      `${this.sanitizesPayloads ? '' : 'skip-'}sanitize-payload`,
    ];
  }

  /** A line of ACL LIST. */
  describe(): string {
    const selectors = this.selectors.map((selector, i) => (i === 0 ? selector.describe() : `(${selector.describe()})`));
    return ['user', this.name, ...this.flags(), ...Array.from(this.passwords, (hash) => `#${hash}`), ...selectors].join(
      ' ',
    );
  }

  private newSelector(): Selector {
    return new Selector(this.config['acl-pubsub-default']);
  }

  private changePassword(sign: string, text: string): void {
    const hash = sign === '>' || sign === '<' ? digest(text) : checkedDigest(text);
    if (sign === '>' || sign === '#') {
      this.passwords.add(hash);
      this.needsPassword = true;
    } else if (!this.passwords.delete(hash)) fail('The password you are trying to remove from the user does not exist');
  }
}
