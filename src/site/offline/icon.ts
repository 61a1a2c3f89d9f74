import { lightColour } from '../../core/content/theme.ts';
import { site } from '../data.ts';

export const APP_COLOUR = lightColour(site);
export const ICON_SIZES = [192, 512];

/** A maskable icon: the background fills the square, and the pips stay in the safe zone at its centre. */
export const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
<rect width="32" height="32" fill="${APP_COLOUR}"/>
<g fill="#fff"><circle cx="10.5" cy="10.5" r="2.6"/><circle cx="16" cy="16" r="2.6"/><circle cx="21.5" cy="21.5" r="2.6"/></g>
</svg>`;
