import { Tabs as Radix } from 'radix-ui';
import type { ComponentProps, ReactNode } from 'react';
import { classes } from './classes.ts';
import styles from './Tabs.module.css';

export const Tabs: typeof Radix.Root = Radix.Root;
export const TabPanel: typeof Radix.Content = Radix.Content;

export function TabList({ className, ...rest }: ComponentProps<typeof Radix.List>): ReactNode {
  return <Radix.List className={classes(styles.list, className)} {...rest} />;
}

export function Tab({ className, ...rest }: ComponentProps<typeof Radix.Trigger>): ReactNode {
  return <Radix.Trigger className={classes(styles.tab, className)} {...rest} />;
}
