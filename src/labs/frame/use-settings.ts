import { useEffect, useState } from 'react';
import { readSettings, writeSettings, type Schema, type Values } from './settings.ts';

/** Browsers refuse a flood of history changes, which a dragged slider would make. */
const URL_DELAY_MS = 100;

export interface Settings<S extends Schema> {
  readonly values: Values<S>;
  readonly set: (changes: Partial<Values<S>>) => void;
  /** A control's props for one setting. */
  readonly bind: <Name extends keyof S>(name: Name) => Bound<S[Name]>;
  /** Puts back the defaults of all settings but these. */
  readonly reset: (kept?: Partial<Values<S>>) => void;
}

export interface Bound<Kind extends Schema[string]> {
  readonly setting: Kind;
  readonly value: Kind['initial'];
  readonly onChange: (value: Kind['initial']) => void;
}

function splitHash(): [path: string, query: string] {
  const [path, ...rest] = location.hash.split('?');
  return [path, rest.join('?')];
}

/** A page's settings, kept in its URL as `?name=value`. The schema must be a constant. */
export function useSettings<S extends Schema>(schema: S): Settings<S> {
  const [[path, firstQuery]] = useState(splitHash);
  const [values, setValues] = useState(() => readSettings(schema, firstQuery));
  useEffect(() => {
    const follow = (): void => setValues(readSettings(schema, splitHash()[1]));
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, [schema]);
  useEffect(() => {
    const query = writeSettings(schema, values);
    const timer = setTimeout(() => {
      if (splitHash()[0] === path) history.replaceState(null, '', query ? `${path}?${query}` : path);
    }, URL_DELAY_MS);
    return () => clearTimeout(timer);
  }, [schema, values, path]);
  const set = (changes: Partial<Values<S>>): void => setValues((known) => ({ ...known, ...changes }));
  return {
    values,
    set,
    bind: (name) => ({
      setting: schema[name],
      value: values[name],
      onChange: (value) => set({ [name]: value } as Partial<Values<S>>),
    }),
    reset: (kept) => setValues({ ...readSettings(schema), ...kept }),
  };
}
