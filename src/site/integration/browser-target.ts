import manifest from '../../../package.json' with { type: 'json' };

/** The supported browsers as Vite names them: "safari >= 16.4" is "safari16.4". */
export const BROWSER_TARGET = manifest.browserslist.map((query) => query.replace(' >= ', ''));
