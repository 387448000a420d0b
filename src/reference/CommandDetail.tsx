import type { Spec } from '@keyscope/engine/specs/grammar/spec';
import { titleOf } from '@keyscope/engine/specs/grammar/syntax';
import { subcommandsOf } from '@keyscope/engine/specs/index';
import { ChevronLeft, Play } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Highlighted, Sentence } from '../console/Highlighted.tsx';
import { argumentsOf } from '../console/language/completions.ts';
import type { Token } from '../console/language/highlight.ts';
import { Button } from '../design/Button.tsx';
import { useMessages, useText } from '../i18n/index.ts';
import { GROUP_NAMES, specsIn } from './catalogue.ts';
import { exampleOf } from './example.ts';
import { CommandList } from './CommandList.tsx';
import { messages } from './messages.ts';
import styles from './Reference.module.css';

function Syntax({ spec }: { readonly spec: Spec }): ReactNode {
  const title = titleOf(spec);
  const text = `${title} ${argumentsOf(spec)}`;
  const tokens = Array.from(text.matchAll(/\b[A-Z][A-Z\d_-]*\b/g), ({ 0: word, index }): Token => {
    return { start: index, end: index + word.length, colour: index < title.length ? 'command' : 'option' };
  });
  return (
    <pre>
      <Highlighted text={text} tokens={tokens} />
    </pre>
  );
}

export function CommandDetail({ spec, onRun }: { readonly spec: Spec; readonly onRun: () => void }): ReactNode {
  const t = useMessages(messages);
  const say = useText();
  const heading = useRef<HTMLHeadingElement>(null);
  const { summary, complexity, where, since, flags, deprecated, unavailable, group } = spec;
  // The link that led here is gone, and the keyboard's place with it.
  useEffect(() => heading.current?.focus(), []);
  return (
    <article className={styles.page}>
      <div className={styles.bar}>
        <a href="#/commands">
          <ChevronLeft aria-hidden />
          {t.all}
        </a>
      </div>
      <div className={styles.body}>
        <h1 ref={heading} tabIndex={-1}>
          {titleOf(spec)}
        </h1>
        <p className={styles.summary}>{say(summary)}</p>
        {deprecated && (
          <p className={styles.warning}>
            <Sentence text={t.deprecated(deprecated.since, deprecated.use)} />
          </p>
        )}
        {unavailable && <p className={styles.warning}>{say(unavailable)}</p>}
        <Syntax spec={spec} />
        <dl>
          <dt>{t.complexity}</dt>
          <dd>
            <code>{complexity}</code> {where && say(where)}
          </dd>
          <dt>{t.since}</dt>
          <dd>Redis {since}</dd>
          {flags.length > 0 && (
            <>
              <dt>{t.flags}</dt>
              <dd>{flags.join(', ')}</dd>
            </>
          )}
        </dl>
        <section>
          <h2>{t.example}</h2>
          <pre>
            <Highlighted text={exampleOf(spec)} />
          </pre>
          <Button variant="primary" icon={Play} onClick={onRun}>
            {t.run}
          </Button>
        </section>
        <section>
          <h2>{spec.subcommands ? t.subcommands : t.related(say(GROUP_NAMES[group]))}</h2>
          {spec.subcommands ? (
            <CommandList specs={subcommandsOf(spec)} />
          ) : (
            <CommandList brief specs={specsIn(group).filter((other) => other !== spec && other.nameWords === 1)} />
          )}
        </section>
      </div>
    </article>
  );
}
