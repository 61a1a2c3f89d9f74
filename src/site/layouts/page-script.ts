// The one script of every page. Each part finds its element, and fetches the rest when it is wanted.
import '../search/opener.ts';
import '../cite/bar.ts';
import '../history/notice.ts';
import '../offline/register.ts';
