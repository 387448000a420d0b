import { create } from 'zustand';

export interface Toast {
  readonly text: string;
  /** A problem stays until it is dismissed. */
  readonly tone?: 'problem';
  readonly action?: { readonly label: string; readonly run: () => void };
}

export const useToasts = create<readonly Toast[]>(() => []);

export function toast(added: Toast): void {
  useToasts.setState((toasts) => [...toasts.filter(({ text }) => text !== added.text), added], true);
}

export function dismissToast(gone: Toast): void {
  useToasts.setState((toasts) => toasts.filter((shown) => shown !== gone), true);
}
