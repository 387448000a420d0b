import { Random } from '@keyscope/engine/base/random';
import { commandsOf, countOf } from '@keyscope/engine/script-text/expand';
import { readScript } from '@keyscope/engine/script-text/read-script';
import type { CommandStatement } from '@keyscope/engine/script-text/statement';
import { Fragment, useId, useState, type FormEvent, type ReactNode } from 'react';
import { Button } from '../../design/Button.tsx';
import { Dialog } from '../../design/Dialog.tsx';
import { Field, TextInput } from '../../design/Field.tsx';
import { formatCount } from '../../i18n/format.ts';
import { defineMessages, useMessages, useText } from '../../i18n/index.ts';
import { Highlighted, Sentence } from '../Highlighted.tsx';
import { asWord } from '../language/completions.ts';
import { findMistakes } from '../language/mistakes.ts';
import { remember } from '../settings.ts';
import type { Terminal } from '../terminal.ts';
import styles from './GenerateDialog.module.css';
import { PLACEHOLDERS, RECIPES, repeatLine } from './recipes.ts';

const messages = defineMessages({
  en: {
    title: 'Generate data',
    description: 'Repeat one command. It runs as a single REPEAT line, which you can also type.',
    command: 'Command',
    from: 'From',
    to: 'To',
    cancel: 'Cancel',
    run: (count: number) => `Run ${formatCount(count)} ${count === 1 ? 'time' : 'times'}`,
  },
  zh: {
    title: '造数据',
    description: '重复执行一条命令。它会作为一行 REPEAT 执行，你也可以直接输入这一行。',
    command: '命令',
    from: '从',
    to: '到',
    cancel: '取消',
    run: (count) => `执行 ${formatCount(count)} 次`,
  },
});

const SAMPLE_COMMANDS = 3;

function sampleOf(statement: CommandStatement): string {
  const lines: string[] = [];
  for (const argv of commandsOf(statement, new Random(1))) {
    if (lines.length === SAMPLE_COMMANDS) return [...lines, '…'].join('\n');
    lines.push(argv.map(asWord).join(' ').slice(0, 200));
  }
  return lines.join('\n');
}

interface GenerateDialogProps {
  readonly terminal: Terminal;
  readonly onClose: () => void;
}

export default function GenerateDialog({ terminal, onClose }: GenerateDialogProps): ReactNode {
  const t = useMessages(messages);
  const say = useText();
  const formId = useId();
  const [form, setForm] = useState({ first: '1', last: `${RECIPES[0].count}`, command: RECIPES[0].command });
  const line = repeatLine(form.first, form.last, form.command);
  const statements = readScript(line);
  const mistake = findMistakes(line, statements, -1).at(0);
  const statement = !mistake && statements[0].kind === 'command' ? statements[0] : undefined;

  function submit(event: FormEvent): void {
    event.preventDefault();
    terminal.submit(line);
    remember(line);
    onClose();
  }

  const field = (name: keyof typeof form, label: string): ReactNode => (
    <Field label={label}>
      <TextInput value={form[name]} onChange={({ target }) => setForm({ ...form, [name]: target.value })} />
    </Field>
  );

  return (
    <Dialog
      title={t.title}
      description={t.description}
      wide
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>{t.cancel}</Button>
          <Button variant="primary" type="submit" form={formId} disabled={!statement}>
            {t.run(statement ? countOf(statement) : 0)}
          </Button>
        </>
      }
    >
      <form id={formId} className={styles.form} onSubmit={submit}>
        <div className={styles.recipes}>
          {RECIPES.map(({ name, count, command }) => (
            <Button
              key={command}
              aria-pressed={command === form.command}
              onClick={() => setForm({ first: '1', last: `${count}`, command })}
            >
              {say(name)}
            </Button>
          ))}
        </div>
        <div className={styles.fields}>
          {field('command', t.command)}
          {field('first', t.from)}
          {field('last', t.to)}
        </div>
        <dl className={styles.placeholders}>
          {PLACEHOLDERS.map(([placeholder, meaning]) => (
            <Fragment key={placeholder}>
              <dt>{placeholder}</dt>
              <dd>{say(meaning)}</dd>
            </Fragment>
          ))}
        </dl>
        <div className={styles.preview}>
          <Highlighted text={line} mistakes={mistake && [mistake]} />
          {statement && <div className={styles.sample}>{sampleOf(statement)}</div>}
          <div aria-live="polite" className={styles.mistake}>
            {mistake && <Sentence text={say(mistake.message)} />}
          </div>
        </div>
      </form>
    </Dialog>
  );
}
