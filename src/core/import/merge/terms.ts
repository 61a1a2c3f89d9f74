/** The document's definitions against the glossary, by the same three-way rule as rulings. */
import { nameId } from '../../content/references.ts';
import type { DocumentReport } from '../report.ts';
import type { Definition } from '../types.ts';
import { hashOf } from './fields.ts';
import type { SourceRecord } from './record.ts';
import type { Run } from './state.ts';

export function planDefinitions(
  definitions: readonly Definition[],
  record: SourceRecord,
  { state, additions }: Run,
  report: DocumentReport,
): void {
  const known = new Map(state.terms.map(({ term, definition }) => [nameId(term), definition]));
  const wrote = new Map(record.terms);
  const seen = new Set<string>();
  for (const found of definitions) {
    const { line, term, definition } = found;
    const id = nameId(term);
    const [existing, offered] = [known.get(id), hashOf([definition])];
    const leaveOut = (reason: string): number =>
      report.leftOut.push({ line, reason, text: `${term}: ${definition}` });
    if (existing === undefined && wrote.has(id)) leaveOut('you deleted this term from the glossary');
    else if (existing === undefined) {
      known.set(id, definition);
      wrote.set(id, offered);
      state.terms.push(found);
      additions.definitions.push(found);
      report.glossary.push(term);
    } else if (hashOf([existing]) !== offered) {
      if (seen.has(id) || hashOf([existing]) !== wrote.get(id))
        leaveOut('the glossary already defines this term');
      else {
        wrote.set(id, offered);
        additions.redefined.set(id, definition);
        report.glossary.push(term);
      }
    }
    seen.add(id);
  }
  record.terms = [...wrote];
}
