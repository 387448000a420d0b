import type { ReactNode } from 'react';
import { Workbench } from './Workbench.tsx';

export default function SandboxPage(): ReactNode {
  return <Workbench />;
}
