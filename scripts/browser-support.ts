// ESLint rules against what a browser in package.json's `browserslist` lacks, made from MDN's data.
// eslint-plugin-compat would not do: it misses static methods such as URL.canParse and Map.groupBy.
import data from '@mdn/browser-compat-data' with { type: 'json' };
import type { BrowserName, Identifier } from '@mdn/browser-compat-data';
import type { Linter } from 'eslint';
import manifest from '../package.json' with { type: 'json' };

const OLDEST = manifest.browserslist.map((query) => query.split(' >= ') as [name: string, version: string]);
/** Interfaces whose one instance is a global. */
const INSTANCES: Record<string, string> = { Window: 'window', Document: 'document', Navigator: 'navigator' };

/** Names the browsers that lack a feature, or is empty if all have it. */
function lackOf({ __compat }: Identifier): string {
  const lacking = OLDEST.filter(([name, version]) => {
    const support = [__compat?.support[name.replace('ios', 'safari_ios') as BrowserName] ?? []].flat();
    return !support.some(
      ({ version_added, flags, prefix, alternative_name }) =>
        !(flags || prefix || alternative_name) &&
        parseFloat(String(version_added).replace('≤', '')) <= parseFloat(version),
    );
  });
  return lacking.length > 0 ? `Not in ${lacking.map((browser) => browser.join(' ')).join(', ')}.` : '';
}

const partsOf = (feature: Identifier): [string, Identifier][] =>
  Object.entries(feature as Record<string, Identifier>).filter(([name]) =>
    /^[a-z\d]+(_static)?$/i.test(name),
  );

const interfaces = [...partsOf(data.api), ...partsOf(data.javascript.builtins as Identifier)];
const members = interfaces
  .filter(([, feature]) => !lackOf(feature))
  .flatMap(([owner, feature]) =>
    partsOf(feature).map(([key, member]) => ({
      object: INSTANCES[owner] ?? owner,
      property: key.replace('_static', ''),
      message: lackOf(member),
    })),
  );
const missing = members.filter(({ message }) => message);
const present = new Set(members.flatMap(({ property, message }) => (message ? [] : property)));

export const missingGlobals = [...interfaces, ...partsOf(data.api.Window as Identifier)]
  .map(([name, feature]) => ({ name, message: lackOf(feature) }))
  .filter(({ message }) => message);

/** With no types to go by, a method is known by a name that nothing older has, such as `showPopover`. */
const telltale = /^[a-z]+[A-Z]|^(union|intersection|difference)$/;
const methods = new Set(
  missing.map(({ property }) => property).filter((name) => telltale.test(name) && !present.has(name)),
);
const CALL = 'CallExpression > MemberExpression.callee';

export const browserSupport = {
  'no-restricted-globals': ['error', ...missingGlobals],
  'no-restricted-properties': ['error', ...missing],
  'no-restricted-syntax': [
    'error',
    ...[
      // Zod has a `z.union`.
      `${CALL}[object.name!=/^(z$|[A-Z])/][property.name=/^(${[...methods].join('|')})$/]`,
      // Iterator helpers, as in `map.values().filter(…)`.
      `${CALL}[object.callee.property.name=/^(keys|values|entries|matchAll)$/][object.callee.object.name!="Object"][property.name!=/^(next|then)$/]`,
      // A bundler cannot lower these.
      'Literal[regex.flags=/v/]',
    ].map((selector) => ({ selector, message: 'Not in every browser of the browserslist in package.json.' })),
  ],
} satisfies Linter.RulesRecord;
