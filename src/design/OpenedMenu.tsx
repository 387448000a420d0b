import { Check, type LucideIcon } from 'lucide-react';
import { DropdownMenu as Radix } from 'radix-ui';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import styles from './Menu.module.css';

export interface MenuProps {
  /** A Button or IconButton. */
  readonly trigger: ReactElement<ComponentProps<'button'>>;
  readonly onOpen?: () => void;
  readonly align?: 'start' | 'end';
  readonly children: ReactNode;
}

/** It comes into being by being opened. */
export function Menu({ trigger, onOpen, align = 'end', children }: MenuProps): ReactNode {
  return (
    <Radix.Root defaultOpen modal={false} onOpenChange={(open) => open && onOpen?.()}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content className={styles.menu} align={align} sideOffset={4} collisionPadding={8}>
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

export interface MenuItemProps {
  readonly onSelect: () => void;
  readonly icon?: LucideIcon;
  /** Makes it an item that is on or off. */
  readonly checked?: boolean;
  readonly disabled?: boolean;
  /** Faint text at the end, such as a shortcut or a count. */
  readonly hint?: string;
  readonly children: ReactNode;
}

export function MenuItem({ icon, checked, hint, children, ...rest }: MenuItemProps): ReactNode {
  const Icon = checked ? Check : icon;
  const content = (
    <>
      <span className={styles.icon}>{Icon && <Icon aria-hidden />}</span>
      <span className={styles.text}>{children}</span>
      {hint && <span className={styles.hint}>{hint}</span>}
    </>
  );
  return checked === undefined ? (
    <Radix.Item className={styles.item} {...rest}>
      {content}
    </Radix.Item>
  ) : (
    <Radix.CheckboxItem className={styles.item} checked={checked} {...rest}>
      {content}
    </Radix.CheckboxItem>
  );
}

export function MenuLabel({ children }: { readonly children: ReactNode }): ReactNode {
  return <Radix.Label className={styles.label}>{children}</Radix.Label>;
}

export function MenuSeparator(): ReactNode {
  return <Radix.Separator className={styles.separator} />;
}
