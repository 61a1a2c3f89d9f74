import { withBase } from '../core/routes.ts';

/** A route as a link in a page of this build. */
export function href(route: string): string {
  return withBase(import.meta.env.BASE_URL, route);
}
