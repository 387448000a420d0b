import type { LucideIcon } from 'lucide-react';
import { memo, type ReactNode } from 'react';

/** A decorative icon. Lucide builds an icon's elements anew at each render, which this spares. */
export const Icon = memo(function Icon({
  of: Drawing,
  className,
}: {
  readonly of: LucideIcon;
  readonly className?: string;
}): ReactNode {
  return <Drawing aria-hidden className={className} />;
});
