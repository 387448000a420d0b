import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import styles from './Button.module.css';
import { classes } from './classes.ts';
import { Icon } from './Icon.tsx';

interface ButtonProps extends ComponentProps<'button'> {
  readonly variant?: 'primary' | 'plain' | 'quiet' | 'danger' | 'link';
  readonly icon?: LucideIcon;
}

export function Button({ variant = 'plain', icon, className, children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className={classes(styles.button, styles[variant], className)} {...rest}>
      {icon && <Icon of={icon} />}
      {children}
    </button>
  );
}

interface IconButtonProps extends Omit<ButtonProps, 'children'> {
  readonly icon: LucideIcon;
  /** Its accessible name and tooltip. */
  readonly label: string;
}

export function IconButton({ label, className, ...rest }: IconButtonProps): ReactNode {
  return (
    <Button variant="quiet" aria-label={label} title={label} className={classes(styles.square, className)} {...rest} />
  );
}
