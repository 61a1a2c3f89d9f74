// The one script of every page. Each part finds its element, and fetches the rest when it is wanted.
import '../search/wake.ts';
import '../cite/wake.ts';
import '../history/wake.ts';
import '../offline/register.ts';
