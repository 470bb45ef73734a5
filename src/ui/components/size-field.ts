import { MAX_SIZE, MIN_SIZE } from '../../core/engine/board.js';
import { choiceField, type Field } from './form.js';

const SIZES = Array.from({ length: MAX_SIZE - MIN_SIZE + 1 }, (_, index) => MIN_SIZE + index);

export function sizeField(size: number, onChange: (size: number) => void): Field {
  return { ...choiceField('Size', SIZES, size, onChange), help: 'The squares along each side.' };
}
