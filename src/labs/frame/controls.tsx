import { bisectCenter } from 'd3-array';
import { useId, useState, type ReactNode } from 'react';
import { Field, TextInput } from '../../design/Field.tsx';
import { formatCount } from '../../i18n/format.ts';
import { useMessages } from '../../i18n/index.ts';
import { messages } from '../messages.ts';
import styles from './controls.module.css';
import { readNumber, type ChoiceSetting, type NumberSetting, type TextSetting } from './settings.ts';
import type { Bound } from './use-settings.ts';

interface Labelled {
  readonly label: string;
  readonly hint?: string;
}

/** A slider for exploring, and a box for an exact number. */
export function NumberControl({ label, hint, setting, value, onChange }: Labelled & Bound<NumberSetting>): ReactNode {
  const t = useMessages(messages);
  const id = useId();
  const [draft, setDraft] = useState<string>();
  const commit = (): void => {
    if (draft !== undefined && readNumber(draft) !== undefined) onChange(setting.read(draft));
    setDraft(undefined);
  };
  return (
    <div className={styles.number}>
      <label htmlFor={id}>{label}</label>
      <TextInput
        id={id}
        inputMode="numeric"
        style={{ width: `${Math.max(5, formatCount(setting.stops.at(-1)!).length) + 2}ch` }}
        value={draft ?? formatCount(value)}
        aria-invalid={draft !== undefined && readNumber(draft) === undefined}
        onChange={(event) => setDraft(event.target.value)}
        onBlur={commit}
        onKeyDown={(event) => event.key === 'Enter' && commit()}
      />
      <input
        type="range"
        aria-label={t.slider(label)}
        aria-valuetext={formatCount(value)}
        max={setting.stops.length - 1}
        value={bisectCenter(setting.stops, value)}
        onChange={(event) => onChange(setting.stops[event.target.valueAsNumber])}
      />
      {hint && <small>{hint}</small>}
    </div>
  );
}

interface ChoiceProps<T extends string> extends Labelled {
  readonly setting: Pick<ChoiceSetting<T>, 'options'>;
  readonly value: T;
  readonly onChange: (value: T) => void;
  readonly names: Readonly<Record<T, string>>;
}

export function SelectControl<T extends string>({
  label,
  hint,
  setting,
  value,
  onChange,
  names,
}: ChoiceProps<T>): ReactNode {
  const id = useId();
  return (
    <div className={styles.select}>
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.target.value as T)}>
        {setting.options.map((option) => (
          <option key={option} value={option}>
            {names[option]}
          </option>
        ))}
      </select>
      {hint && <small>{hint}</small>}
    </div>
  );
}

/** A few options side by side. The label is for screen readers. */
export function Segments<T extends string>({ label, setting, value, onChange, names }: ChoiceProps<T>): ReactNode {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className={styles.segments}>
      {setting.options.map((option) => (
        <label key={option}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          {names[option]}
        </label>
      ))}
    </div>
  );
}

export function ChecksControl<T extends string>(props: Labelled & Bound<ChoiceSetting<readonly T[], T>>): ReactNode {
  const { label, setting, value, onChange } = props;
  const toggle = (toggled: T): void =>
    onChange(setting.options.filter((option) => value.includes(option) !== (option === toggled)));
  return (
    <fieldset className={styles.checks}>
      <legend>{label}</legend>
      {setting.options.map((option) => (
        <label key={option}>
          <input
            type="checkbox"
            checked={value.includes(option)}
            disabled={value.length === 1 && value[0] === option}
            onChange={() => toggle(option)}
          />
          {option}
        </label>
      ))}
    </fieldset>
  );
}

export function TextControl({ label, hint, setting, value, onChange }: Labelled & Bound<TextSetting>): ReactNode {
  return (
    <Field label={label} hint={hint}>
      <TextInput
        className={styles.code}
        maxLength={setting.longest}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </Field>
  );
}

export function TextAreaControl(props: Labelled & Bound<TextSetting> & { readonly invalid: boolean }): ReactNode {
  const { label, hint, value, onChange, invalid } = props;
  return (
    <Field label={label} hint={hint}>
      <textarea
        className={styles.area}
        rows={7}
        spellCheck={false}
        autoCapitalize="off"
        aria-invalid={invalid}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </Field>
  );
}

interface ScrubberProps {
  readonly label: string;
  readonly last: number;
  readonly value: number;
  readonly onChange: (value: number) => void;
}

/** Moves through a result without running anything. */
export function Scrubber({ label, last, value, onChange }: ScrubberProps): ReactNode {
  return (
    <label className={styles.scrubber}>
      {label}
      <input type="range" max={last} value={value} onChange={(event) => onChange(event.target.valueAsNumber)} />
    </label>
  );
}
