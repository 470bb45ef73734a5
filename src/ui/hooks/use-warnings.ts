import { useApp } from '../contexts.js';
import type { Message } from '../messages.js';
import { useModel } from './use-model.js';

/** A message for each thing that is wrong with the stored data. */
export function useWarnings(): Message[] {
  return useModel(useApp().warnings).all.map((text) => ({ text, tone: 'danger', priority: 'high' }));
}
