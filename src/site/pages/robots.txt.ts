import type { APIRoute } from 'astro';
import { EDIT_DATA } from '../../core/content/publish/edit-format.ts';
import { href } from '../href.ts';

export const GET: APIRoute = ({ site }) =>
  new Response(
    `User-agent: *\nDisallow: ${href(EDIT_DATA)}\nAllow: /\n${site ? `Sitemap: ${new URL(href('/sitemap.xml'), site).href}\n` : ''}`,
  );
