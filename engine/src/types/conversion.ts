import type { EncodingSettings, Env } from '../base/env.ts';
import type { Encoding, Value } from './value.ts';

/** Why an encoding had to change. */
export type ConversionCause =
  | {
      /** `arguments`: one command brought more elements than the limit, before duplicates were removed. */
      readonly measure: 'entries' | 'arguments' | 'longest' | 'bytes';
      readonly setting: keyof EncodingSettings;
      readonly actual: number;
      readonly limit: number;
    }
  | { readonly measure: 'not-an-integer' | 'field-ttl' };

/** `bytes` is the value's MEMORY USAGE without its key: before on `begin`, after on `end`. */
export type ConversionEvent =
  | { kind: 'conversion.begin'; from: Encoding; to: Encoding; cause: ConversionCause; bytes: number }
  | { kind: 'conversion.end'; from: Encoding; to: Encoding; bytesBefore: number; bytes: number };

/** A load under a computed name is several times slower, so the settings that every write checks are spelt out. */
function limitOf(config: EncodingSettings, setting: keyof EncodingSettings): number {
  if (setting === 'hash-max-listpack-entries') return config['hash-max-listpack-entries'];
  if (setting === 'hash-max-listpack-value') return config['hash-max-listpack-value'];
  if (setting === 'set-max-listpack-entries') return config['set-max-listpack-entries'];
  if (setting === 'set-max-listpack-value') return config['set-max-listpack-value'];
  if (setting === 'zset-max-listpack-entries') return config['zset-max-listpack-entries'];
  return setting === 'set-max-intset-entries' ? config['set-max-intset-entries'] : config[setting];
}

/** The cause, if `actual` is past the setting's limit. */
export function exceeds(
  env: Env,
  setting: keyof EncodingSettings,
  measure: 'entries' | 'arguments' | 'longest' | 'bytes',
  actual: number,
): ConversionCause | undefined {
  const limit = limitOf(env.config, setting);
  return actual > limit ? { measure, setting, actual, limit } : undefined;
}

/** Runs `rebuild` between the two events that frame every conversion. */
export function convert(env: Env, value: Value, to: Encoding, cause: ConversionCause, rebuild: () => void): void {
  const from = value.encoding;
  const bytesBefore = value.memoryUsage();
  env.trace?.emit<ConversionEvent>({ kind: 'conversion.begin', from, to, cause, bytes: bytesBefore }, value);
  rebuild();
  env.reshaped = true;
  env.trace?.emit<ConversionEvent>(
    { kind: 'conversion.end', from, to, bytesBefore, bytes: value.memoryUsage() },
    value,
  );
}
