import type { Diagram } from '../../../core/widgets/index.ts';
import type { Apply } from '../controls.ts';

export interface DiagramProps<D extends Diagram = Diagram> {
  readonly diagram: D;
  readonly set: Apply;
}
