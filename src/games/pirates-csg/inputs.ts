import { numbers, type Option, type Yielding } from '../../core/widgets/index.ts';
import { SIDES, type MastState } from './rules.ts';

export function ranksInput(label = 'Cannon ranks'): Yielding<readonly number[]> {
  return numbers({
    label,
    hint: 'Skip lost and fire masts.',
    item: 'Cannon',
    min: 1,
    max: SIDES,
    minItems: 1,
    maxItems: 12,
  });
}

export const MAST_STATES: readonly Option<MastState>[] = [
  { value: 'standing', label: 'Standing' },
  { value: 'eliminated', label: 'Eliminated' },
  { value: 'fire', label: 'Fire mast' },
];
