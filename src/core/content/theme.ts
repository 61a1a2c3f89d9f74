import { ACCENTS, type Accent } from './schema/game.ts';
import type { Site } from './schema/site.ts';

/** A value of `data-accent`: a named accent, or the one derived from the site's hex colour. */
export type PageAccent = Accent | 'site';

/** The light scheme's accents, as in tokens.css. */
export const ACCENT_COLOURS: Record<Accent, string> = {
  amber: '#8a4b08',
  red: '#a32c2c',
  green: '#3b661c',
  teal: '#0b6566',
  blue: '#1f55a5',
  violet: '#6441a8',
  pink: '#a02766',
  slate: '#46566b',
};

type Rgb = readonly number[];

/** The backgrounds of tokens.css on which an accent stands, and how much of it goes into its own tint. */
const SCHEMES = {
  light: { surface: '#fffefb', sunken: '#f1ece1', tint: 0.1, towards: '#000' },
  dark: { surface: '#1f1e1c', sunken: '#2a2825', tint: 0.12, towards: '#fff' },
};
/** WCAG AA is 4.5. The rest allows for rounding, and for tints laid over one another. */
const CONTRAST = 5;
const STEPS = 100;

/** Undefined if the site names no colour. */
export function siteAccent({ colour }: Pick<Site, 'colour'>): PageAccent | undefined {
  return colour === undefined ? undefined : (ACCENTS.find((name) => name === colour) ?? 'site');
}

/** The light form of an accent, for icons and pictures. */
export function lightColour(site: Pick<Site, 'colour'>, accent = siteAccent(site) ?? 'amber'): string {
  return accent === 'site' ? readable(site.colour ?? '', 'light') : ACCENT_COLOURS[accent];
}

/** The style sheet of a hex colour. */
export function themeCss(site: Pick<Site, 'colour'>): string {
  if (siteAccent(site) !== 'site') return '';
  const [light, dark] = [readable(site.colour ?? '', 'light'), readable(site.colour ?? '', 'dark')];
  return `:root[data-accent='site'],[data-accent='site']{--accent-light:${light};--accent-dark:${dark}}`;
}

/** The colour itself if it can be read in that scheme, or else the nearest shade or tint of it that can. */
export function readable(hex: string, scheme: keyof typeof SCHEMES): string {
  const { surface, sunken, tint, towards } = SCHEMES[scheme];
  const shades = Array.from({ length: STEPS }, (_, step) => mix(rgb(hex), rgb(towards), step / STEPS));
  const found = shades.find((shade) =>
    [rgb(sunken), mix(rgb(surface), shade, tint)].every((ground) => contrast(shade, ground) >= CONTRAST),
  );
  return `#${(found ?? rgb(towards)).map((part) => part.toString(16).padStart(2, '0')).join('')}`;
}

function rgb(hex: string): Rgb {
  const digits = hex.replace('#', '');
  const whole = digits.length === 3 ? digits.replace(/./g, '$&$&') : digits;
  return [0, 2, 4].map((at) => parseInt(whole.slice(at, at + 2), 16));
}

function mix(from: Rgb, to: Rgb, share: number): Rgb {
  return from.map((part, at) => Math.round(part + ((to[at] ?? 0) - part) * share));
}

function contrast(one: Rgb, other: Rgb): number {
  const [a, b] = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(a / b, b / a);
}

function luminance(colour: Rgb): number {
  const [red = 0, green = 0, blue = 0] = colour
    .map((part) => part / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
