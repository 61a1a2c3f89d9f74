// On the 404 page: tries the address that was plainly meant.
import { tidyPath } from './tidy-path.ts';

const path = tidyPath(location.pathname);
if (path !== location.pathname) location.replace(location.origin + path + location.search + location.hash);
