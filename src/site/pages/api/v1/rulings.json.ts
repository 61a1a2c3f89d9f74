import { apiRuling } from '../../../../core/content/publish/api.ts';
import { routes } from '../../../../core/routes.ts';
import { rulings } from '../../../data.ts';
import { href } from '../../../href.ts';

export function GET(): Response {
  return Response.json(rulings.map((ruling) => apiRuling(ruling, href(routes.ruling(ruling.id)))));
}
