import type { Spec } from '@keyscope/engine/specs/grammar/spec';
import { titleOf } from '@keyscope/engine/specs/grammar/syntax';
import { subcommandsOf } from '@keyscope/engine/specs/index';
import { Fragment, type ReactNode } from 'react';
import { useLanguage, useMessages, useText } from '../../i18n/index.ts';
import { GROUPS, linkTo, specAtSlug, specsIn } from '../../reference/catalogue.ts';
import { factsOf } from '../editor/hover.ts';
import { Sentence } from '../Highlighted.tsx';
import { argumentsOf } from '../language/completions.ts';
import { CONSOLE_WORDS, consoleWordNamed, type ConsoleWord } from '../language/vocabulary.ts';
import { messages } from '../messages.ts';
import styles from './Transcript.module.css';

function SpecList({ specs }: { readonly specs: readonly Spec[] }): ReactNode {
  const say = useText();
  return (
    <dl>
      {specs.map((spec) => (
        <Fragment key={spec.name}>
          <dt>
            <a href={linkTo(spec)}>{titleOf(spec)}</a>
          </dt>
          <dd>{say(spec.summary)}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

function OwnWords({ words }: { readonly words: readonly ConsoleWord[] }): ReactNode {
  const say = useText();
  return (
    <dl>
      {words.map(({ name, syntax, summary }) => (
        <Fragment key={name}>
          <dt>{name}</dt>
          <dd>
            {syntax && <Sentence text={`\`${syntax}\` `} />}
            {say(summary)}
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}

function SpecHelp({ spec }: { readonly spec: Spec }): ReactNode {
  const t = useMessages(messages);
  const language = useLanguage();
  return (
    <>
      <code>
        <a href={linkTo(spec)}>{titleOf(spec)}</a> {argumentsOf(spec)}
      </code>
      <div>{spec.summary[language]}</div>
      <div>{factsOf(spec, language)}</div>
      {spec.deprecated && <Sentence text={t.replacedBy(spec.deprecated.use)} />}
      {spec.subcommands && <SpecList specs={subcommandsOf(spec)} />}
    </>
  );
}

function Topic({ topic }: { readonly topic: string }): ReactNode {
  const t = useMessages(messages);
  const spec = specAtSlug(topic);
  const own = consoleWordNamed(topic);
  const group = GROUPS.find((name) => name === topic.toLowerCase().replace(/^@/, '').replace('_', '-'));
  if (spec) return <SpecHelp spec={spec} />;
  if (own) return <OwnWords words={[own]} />;
  if (group) return <SpecList specs={specsIn(group)} />;
  if (topic) return <Sentence text={t.noHelp(topic)} />;
  return (
    <>
      <Sentence text={t.helpIntro} />
      <div>
        <code>{GROUPS.map((name) => `@${name}`).join(' ')}</code>
      </div>
      {t.helpOwn}
      <OwnWords words={CONSOLE_WORDS} />
    </>
  );
}

export function Help({ topic }: { readonly topic: string }): ReactNode {
  return (
    <div className={styles.help}>
      <Topic topic={topic} />
    </div>
  );
}
