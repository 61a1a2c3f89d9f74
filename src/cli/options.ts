import { InvalidArgumentError, Option } from 'commander';
import { RESERVED_ROUTES } from '../core/routes.ts';
import { isSlug, slugify } from '../core/slug.ts';

export function contentOption(): Option {
  return new Option('--content <dir>', 'the content folder').default('content');
}

export function widgetsOption(): Option {
  return new Option(
    '--widgets <dir>',
    "the folder of the club's own widgets, whose code is run (default: widgets, if it exists)",
  );
}

export function outOption(): Option {
  return new Option('--out <dir>', 'the folder of the built site').default('dist');
}

export function hostOption(): Option {
  return new Option('--host <address>', 'the address to listen on; 0.0.0.0 lets a phone connect').default(
    'localhost',
  );
}

export function portOption(): Option {
  return new Option('--port <number>', 'the first port to try').default(4321).argParser((value) => {
    if (/^\d+$/.test(value) && Number(value) <= 65_535) return Number(value);
    throw new InvalidArgumentError('Give a number from 0 to 65535.');
  });
}

export function parseSlug(value: string): string {
  const slug = value.normalize('NFC');
  if (isSlug(slug)) return slug;
  throw new InvalidArgumentError(
    `Use lower-case words joined by hyphens, such as "${slugify(value) || 'my-game'}".`,
  );
}

export function parseGame(value: string): string {
  const id = parseSlug(value);
  if (!RESERVED_ROUTES.has(id)) return id;
  throw new InvalidArgumentError(`The site itself uses that address. Try "${id}-game".`);
}

export function parseText(value: string): string {
  const text = value.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  if (text) return text;
  throw new InvalidArgumentError('It cannot be blank.');
}
