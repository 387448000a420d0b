/** Menus are a twentieth of the first download, so each is only its button until it is first opened. */
import { cloneElement, lazy, startTransition, Suspense, useState, type ReactNode } from 'react';
import type { MenuProps } from './OpenedMenu.tsx';

const load = () => import('./OpenedMenu.tsx');
const OpenedMenu = lazy(async () => ({ default: (await load()).Menu }));

export const MenuItem = lazy(async () => ({ default: (await load()).MenuItem }));
export const MenuLabel = lazy(async () => ({ default: (await load()).MenuLabel }));
export const MenuSeparator = lazy(async () => ({ default: (await load()).MenuSeparator }));

export function Menu(props: MenuProps): ReactNode {
  const [opened, setOpened] = useState(false);
  function open(): void {
    props.onOpen?.();
    startTransition(() => setOpened(true));
  }
  const button = cloneElement(props.trigger, {
    'aria-haspopup': 'menu',
    'aria-expanded': false,
    onPointerEnter: () => void load(),
    onClick: open,
    onKeyDown: ({ key }) => key === 'ArrowDown' && open(),
  });
  return <Suspense fallback={button}>{opened ? <OpenedMenu {...props} /> : button}</Suspense>;
}
