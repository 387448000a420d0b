import { Component, type ReactNode } from 'react';
import { Button } from '../design/Button.tsx';
import { currentLanguage } from '../i18n/index.ts';
import { messages } from './messages.ts';
import { Notice } from './Notice.tsx';

interface BoundaryProps {
  /** When this changes, the children get another try. */
  readonly resetKey: unknown;
  readonly children: ReactNode;
}

interface BoundaryState {
  readonly failed: boolean;
  readonly resetKey?: unknown;
}

/** Keeps a fault in one pane from blanking the others. */
export class Boundary extends Component<BoundaryProps, BoundaryState> {
  override state: BoundaryState = { failed: false };

  static getDerivedStateFromError(): BoundaryState {
    return { failed: true };
  }

  static getDerivedStateFromProps({ resetKey }: BoundaryProps, state: BoundaryState): BoundaryState | null {
    return resetKey === state.resetKey ? null : { failed: false, resetKey };
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    const t = messages[currentLanguage()];
    return (
      <Notice text={t.broken}>
        <Button onClick={() => location.reload()}>{t.reload}</Button>
      </Notice>
    );
  }
}
