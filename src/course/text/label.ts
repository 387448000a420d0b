import type { Label } from '../../../lessons/kit/lesson.ts';
import { useText } from '../../i18n/index.ts';

export function useLabel(): (label: Label) => string {
  const text = useText();
  return (label) => (typeof label === 'string' ? label : text(label));
}
