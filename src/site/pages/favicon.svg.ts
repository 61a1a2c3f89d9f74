import { APP_COLOUR } from '../offline/icon.ts';

const DIE = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
<rect width="32" height="32" rx="7" fill="${APP_COLOUR}"/>
<path d="M9 9h0M16 16h0M23 23h0" stroke="#fff" stroke-width="6" stroke-linecap="round"/>
</svg>`;

export function GET(): Response {
  return new Response(DIE, { headers: { 'content-type': 'image/svg+xml' } });
}
