import { createHash } from 'node:crypto';
import { optionalStyles } from '../styles/optional.ts';

/** Pagefind searches in WebAssembly. */
const POLICY =
  "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'";
/** It takes each tag whole, since an entry's words in an attribute may look like one. */
const TAG = /<style>(.*?)<\/style>|<(?:"[^"]*"|[^">])*>/gs;

/** Gives a page the optional styles that it uses. */
export function withOptionalStyles(html: string): string {
  const { end } = headOf(html);
  const styles = optionalStyles(html);
  return styles ? `${html.slice(0, end)}<style>${styles}</style>${html.slice(end)}` : html;
}

/** Allows the site's own files and the styles in the head, where no entry's body can reach. */
export function withSecurityPolicy(html: string): string {
  const hashes = headOf(html).styles.map(
    (css) => ` 'sha256-${createHash('sha256').update(css).digest('base64')}'`,
  );
  return html.replace(
    '<head>',
    `<head><meta http-equiv="content-security-policy" content="${POLICY}${hashes.join('')}">`,
  );
}

function headOf(html: string): { styles: string[]; end: number } {
  const styles: string[] = [];
  for (const { 0: tag, 1: css, index } of html.matchAll(TAG)) {
    if (tag === '</head>') return { styles, end: index };
    if (css) styles.push(css);
  }
  throw new Error('A page has no head.');
}
