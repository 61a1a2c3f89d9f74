import core from './core.css?inline';
import keeper from './no-code.css?inline';
import { PART_STYLES } from './parts.ts';

/** Each sheet, by the class that calls for it, in the order of the cascade. */
export const WIDGET_STYLES = { widget: core, ...PART_STYLES, 'w-no-code': keeper };
