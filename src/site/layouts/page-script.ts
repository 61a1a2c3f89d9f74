// The script of every page. Each import attaches a few listeners, and lazy-loads the rest of its feature.
import '../search/opener.ts';
import '../cite/bar.ts';
import '../history/notice.ts';
import '../offline/register.ts';
