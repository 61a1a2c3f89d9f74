import type { MiddlewareHandler } from 'astro';
import { finishPage } from './site/layouts/finish.ts';

export const onRequest: MiddlewareHandler = async (_context, next) => {
  const response = await next();
  if (!response.headers.get('content-type')?.startsWith('text/html')) return response;
  return new Response(finishPage(await response.text()), response);
};
