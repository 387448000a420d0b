import type { ReactNode } from 'react';
import { Sentence } from '../../console/Highlighted.tsx';
import { useMessages, useText } from '../../i18n/index.ts';
import { Evidence } from '../../myths/Evidence.tsx';
import { LabPage, Panel, PanelRow } from '../frame/LabPage.tsx';
import { words } from '../frame/settings.ts';
import { useSettings } from '../frame/use-settings.ts';
import styles from './Choose.module.css';
import { messages } from './messages.ts';
import { walk } from './questions.ts';
import { STRUCTURES, type StructureId } from './structures.ts';

const SETTINGS = { answers: words('', 100) };
const COLUMNS = ['order', 'unique', 'speed', 'memory', 'why'] as const;
const DETAILS = ['speed', 'memory', 'avoid'] as const;

function Result({ id }: { readonly id: StructureId }): ReactNode {
  const t = useMessages(messages);
  const text = useText();
  const structure = STRUCTURES[id];
  return (
    <Panel title={t.use(text(structure.name))}>
      <p className={styles.why}>
        <Sentence text={text(structure.why)} />
      </p>
      <dl className={styles.details}>
        {DETAILS.map((detail) => (
          <div key={detail}>
            <dt>{t[detail]}</dt>
            <dd>
              <Sentence text={text(structure[detail])} />
            </dd>
          </div>
        ))}
      </dl>
      <Evidence key={id} id={id} script={structure.script} lesson={structure.lesson} />
    </Panel>
  );
}

function Matrix({ chosen }: { readonly chosen?: StructureId }): ReactNode {
  const t = useMessages(messages);
  const text = useText();
  return (
    <table className={styles.matrix}>
      <thead>
        <tr>
          <th>{t.structure}</th>
          {COLUMNS.map((column) => (
            <th key={column}>{t[column]}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Object.entries(STRUCTURES).map(([id, structure]) => (
          <tr key={id} aria-current={id === chosen || undefined}>
            <th scope="row">
              <a href={`#/lessons/${structure.lesson}`}>{text(structure.name)}</a>
            </th>
            {COLUMNS.map((column) => (
              <td key={column} data-column={t[column]}>
                <Sentence text={text(structure[column])} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export default function ChoosePage(): ReactNode {
  const t = useMessages(messages);
  const text = useText();
  const { values, set } = useSettings(SETTINGS);
  const answers = values.answers.split('.');
  const { asked, result } = walk(answers);
  return (
    <LabPage id="choose">
      <div className={styles.stack}>
        <PanelRow>
          <Panel title={t.questions}>
            {asked.map(({ question, chosen }, depth) => (
              <fieldset key={question.ask.en} className={styles.question}>
                <legend>{text(question.ask)}</legend>
                {Object.entries(question.options).map(([id, { label }]) => (
                  <label key={id}>
                    <input
                      type="radio"
                      name={`question-${depth}`}
                      checked={id === chosen}
                      onChange={() => set({ answers: [...answers.slice(0, depth), id].join('.') })}
                    />
                    {text(label)}
                  </label>
                ))}
              </fieldset>
            ))}
          </Panel>
          {result ? <Result id={result} /> : <Panel title={t.result} note={t.waiting} />}
        </PanelRow>
        <Panel title={t.matrix}>
          <Matrix chosen={result} />
        </Panel>
      </div>
    </LabPage>
  );
}
