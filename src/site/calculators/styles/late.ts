// A page comes with the styles of the parts that it first shows. These are for a part that a change brings in.
import { addStyles } from '../../dom.ts';
import { PART_STYLES } from './parts.ts';

addStyles([...new Set(Object.values(PART_STYLES))].join(''));
