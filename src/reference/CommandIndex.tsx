import { useEffect, useRef, type ReactNode } from 'react';
import { Sentence } from '../console/Highlighted.tsx';
import { TextInput } from '../design/Field.tsx';
import { useIsTouch } from '../design/media.ts';
import { useMessages, useText } from '../i18n/index.ts';
import { GROUP_NAMES, GROUPS, linkTo, searchSpecs, specsIn } from './catalogue.ts';
import { CommandList } from './CommandList.tsx';
import { messages } from './messages.ts';
import styles from './Reference.module.css';

interface CommandIndexProps {
  /** A name in the address that is no command's. */
  readonly unknown?: string;
  readonly query: string;
  readonly onQuery: (query: string) => void;
}

export function CommandIndex({ unknown, query, onQuery }: CommandIndexProps): ReactNode {
  const t = useMessages(messages);
  const say = useText();
  const search = useRef<HTMLInputElement>(null);
  const found = query.trim() ? searchSpecs(query) : undefined;
  // On a touch screen, focus would raise a keyboard over the list.
  const isTouch = useIsTouch();
  useEffect(() => {
    if (!isTouch) search.current?.focus();
  }, [isTouch]);
  return (
    <div className={styles.page}>
      <h1 className="visually-hidden">{t.title}</h1>
      <form
        role="search"
        className={styles.bar}
        onSubmit={(event) => {
          event.preventDefault();
          if (found?.length) location.assign(linkTo(found[0]));
        }}
      >
        <TextInput
          ref={search}
          type="search"
          aria-label={t.search}
          placeholder={t.search}
          value={query}
          onChange={({ target }) => onQuery(target.value)}
        />
        <span role="status">{found && t.found(found.length)}</span>
      </form>
      <div className={styles.body}>
        {unknown !== undefined && (
          <p role="alert" className={styles.warning}>
            <Sentence text={t.unknown(unknown)} />
          </p>
        )}
        {found ? (
          <CommandList specs={found} />
        ) : (
          GROUPS.map((group) => (
            <section key={group}>
              <h2>{say(GROUP_NAMES[group])}</h2>
              <CommandList brief specs={specsIn(group).filter(({ nameWords }) => nameWords === 1)} />
            </section>
          ))
        )}
      </div>
    </div>
  );
}
