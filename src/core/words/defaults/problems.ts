// `#words/problems` outside a bundle, so the command line is in English. The edit form gets the site's language.
import { english } from '../english.ts';

export default english.problems;
