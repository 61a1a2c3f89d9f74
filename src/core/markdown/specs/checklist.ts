import words from '#words/problems';
import type { ChecklistSpec } from '../../widgets/no-code/spec.ts';
import { withValues, type ComponentReader } from './reader.ts';

const MOST_ITEMS = 30;

export function readChecklist(reader: ComponentReader): ChecklistSpec | undefined {
  const { title = '', need = 'all', pass = '', fail = '' } = reader.attributes;
  if (need !== 'all' && need !== 'any') reader.refuseValue('need', words.checklist.need);
  const list = reader.content('list');
  if (!list) return undefined;
  if (list.children.length > MOST_ITEMS)
    return reader.fault(words.checklist.tooLong, { count: list.children.length, most: MOST_ITEMS });
  const items = list.children.map((item) => {
    const label = reader.text(item);
    if (!label) reader.fault(words.checklist.emptyItem, {}, item);
    return { label, ticked: item.checked === true };
  });
  return {
    kind: 'checklist',
    title,
    need: need === 'any' ? need : 'all',
    pass,
    fail,
    items: withValues(items),
  };
}
