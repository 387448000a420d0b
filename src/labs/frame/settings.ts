/** How one setting is kept in the URL. `read` takes any text and always gives a value that is safe to run. */
export interface Setting<T> {
  readonly initial: T;
  read(text: string): T;
}

export interface NumberSetting extends Setting<number> {
  /** Where its slider stops, ascending. Any whole number from the first to the last may be typed. */
  readonly stops: readonly number[];
}

export interface ChoiceSetting<T, Option = T> extends Setting<T> {
  readonly options: readonly Option[];
}

export type Schema = Readonly<Record<string, Setting<unknown>>>;
export type Values<S extends Schema> = { readonly [Name in keyof S]: S[Name]['initial'] };

/** Undefined unless the text is a number, which may be grouped as in 1,000,000. */
export function readNumber(text: string): number | undefined {
  const digits = text.normalize('NFKC').replace(/[\s,_]/g, '');
  return digits === '' || Number.isNaN(Number(digits)) ? undefined : Number(digits);
}

export function whole(initial: number, stops: readonly number[]): NumberSetting {
  const read = (text: string): number =>
    Math.min(stops.at(-1)!, Math.max(stops[0], Math.round(readNumber(text) ?? initial)));
  return { initial, stops, read };
}

export function oneOf<const T extends string>(
  options: readonly T[],
  initial: NoInfer<T> = options[0],
): ChoiceSetting<T> {
  return { initial, options, read: (text) => options.find((option) => option === text) ?? initial };
}

/** At least one of the options, in their order. */
export function someOf<T extends string>(
  options: readonly T[],
  initial: readonly NoInfer<T>[],
): ChoiceSetting<readonly T[], T> {
  const read = (text: string): readonly T[] => {
    const chosen = options.filter((option) => text.split(',').includes(option));
    return chosen.length > 0 ? chosen : initial;
  };
  return { initial, options, read };
}

export interface TextSetting extends Setting<string> {
  readonly longest: number;
}

export function words(initial: string, longest: number): TextSetting {
  return { initial, longest, read: (text) => text.slice(0, longest) };
}

/** 1, 2, 5, 10, 20 and so on, between two such numbers. */
export function roundStops(from: number, to: number): number[] {
  const stops = [];
  for (let power = 1; power <= to; power *= 10) stops.push(power, 2 * power, 5 * power);
  return stops.filter((stop) => stop >= from && stop <= to);
}

export function readSettings<S extends Schema>(schema: S, query = ''): Values<S> {
  const given = new URLSearchParams(query);
  const entries = Object.entries(schema).map(([name, setting]) => {
    const text = given.get(name);
    return [name, text === null ? setting.initial : setting.read(text)];
  });
  return Object.fromEntries(entries) as Values<S>;
}

/** Only what differs from the defaults, so that links stay short. */
export function writeSettings<S extends Schema>(schema: S, values: Values<S>): string {
  const query = new URLSearchParams();
  for (const [name, setting] of Object.entries(schema)) {
    const text = String(setting.read(String(values[name])));
    if (text !== String(setting.initial)) query.set(name, text);
  }
  return query.toString();
}
