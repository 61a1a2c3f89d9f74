import type { MiddlewareHandler } from 'astro';
import { withOptionalStyles, withSecurityPolicy } from './layouts/finish.ts';

export const onRequest: MiddlewareHandler = async (_context, next) => {
  const response = await next();
  if (!response.headers.get('content-type')?.startsWith('text/html')) return response;
  const html = withOptionalStyles(await response.text());
  // `dev` adds styles and scripts of its own.
  return new Response(import.meta.env.MODE === 'production' ? withSecurityPolicy(html) : html, response);
};
