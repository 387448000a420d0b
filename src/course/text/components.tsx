/** What a lesson's MDX can use; docs/lessons.md describes each. */
import { utf8 } from '@keyscope/engine/base/bytes';
import { Ban, CircleCheck, Coins, History, type LucideIcon } from 'lucide-react';
import type { MDXComponents } from 'mdx/types';
import { createContext, useContext, type Context, type ReactElement, type ReactNode } from 'react';
import { useMessages } from '../../i18n/index.ts';
import { useWorkspace } from '../../workspace/context.ts';
import { messages } from '../messages.ts';
import { useStepState } from '../step-run.ts';
import { App, Database } from '../widgets/App.tsx';
import { Part } from './Part.tsx';
import { Predict } from './Predict.tsx';
import styles from './prose.module.css';
import { Reveal } from './Reveal.tsx';
import { ScriptBlock } from './ScriptBlock.tsx';

interface Parent {
  readonly children?: ReactNode;
}

export const OpenStepContext: Context<string> = createContext('');

function Step({ id, children }: Parent & { readonly id: string }): ReactNode {
  return useContext(OpenStepContext) === id && children;
}

function Done({ children }: Parent): ReactNode {
  return useStepState(({ done }) => done) && <Reveal ruled>{children}</Reveal>;
}

function CodeBlock({ children }: Parent): ReactNode {
  const { className, children: code } = (children as ReactElement<{ className?: string; children: string }>).props;
  return className === 'language-redis' ? <ScriptBlock script={code} /> : <pre>{children}</pre>;
}

function Says({ children }: Parent): ReactNode {
  return <samp>{children}</samp>;
}

/** Only the tests read its attributes. */
function Fact({ children }: Parent): ReactNode {
  return children;
}

function Look({
  at,
  view,
  children,
}: Parent & { readonly at?: string; readonly view?: 'keyspace' | 'eviction' | 'expiry' }): ReactNode {
  const workspace = useWorkspace();
  return (
    <button
      type="button"
      className={styles.look}
      onClick={() => workspace.look(view ? { kind: view, db: 0 } : { kind: 'key', db: 0, key: utf8(at!) })}
    >
      {children}
    </button>
  );
}

function aside(kind: 'older' | 'use' | 'avoid' | 'cost', Icon: LucideIcon): (props: Parent) => ReactNode {
  return function Aside({ children }) {
    return (
      <section className={styles.aside} data-kind={kind}>
        <h3>
          <Icon aria-hidden />
          {useMessages(messages)[kind]}
        </h3>
        {children}
      </section>
    );
  };
}

export const COMPONENTS: MDXComponents = {
  pre: CodeBlock,
  Step,
  Predict,
  Done,
  Says,
  Fact,
  Part,
  Look,
  App,
  Database,
  Older: aside('older', History),
  Use: aside('use', CircleCheck),
  Avoid: aside('avoid', Ban),
  Cost: aside('cost', Coins),
};
