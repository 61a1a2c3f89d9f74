import { routes } from '../../core/routes.ts';
import { site } from '../data.ts';
import { href } from '../href.ts';
import { APP_COLOUR, ICON_SIZES } from '../offline/icon.ts';

export function GET(): Response {
  const home = href(routes.home());
  const icons = ICON_SIZES.flatMap((size) =>
    ['any', 'maskable'].map((purpose) => ({
      src: href(`/offline/icon-${size}.png`),
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose,
    })),
  );
  return Response.json({
    id: home,
    scope: home,
    start_url: home,
    name: site.name,
    description: site.description,
    lang: site.language,
    display: 'standalone',
    theme_color: APP_COLOUR,
    background_color: '#faf7f1',
    icons,
  });
}
