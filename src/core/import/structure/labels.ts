/** Settles what each label means in this document, from how it is used. */
import { isCue } from '../languages/index.ts';
import { isQuestion, words } from '../prose.ts';
import { runsOf, share, type Line } from './line.ts';

const holdsQuestion = ({ text }: Line): boolean => text.includes('?') || isQuestion(text);

/** It was no label after all, and stays in the text. */
function unlabel(line: Line): void {
  Object.assign(line, { meaning: undefined, lead: undefined, end: line.start });
}

/** An initial may be a marker, a letter in a list or "p." for page, and Czech has "O:" for both markers. */
function settleInitials(lines: Line[]): void {
  lines.forEach((line, index) => {
    const { lead = '', text, start, meaning } = line;
    // A card may be called "Question".
    if (
      meaning === 'question' &&
      line.end >= text.length &&
      !lines.slice(index + 1, index + 3).some(holdsQuestion)
    )
      unlabel(line);
    if (lead.length !== 1 || (meaning !== 'question' && meaning !== 'answer') || lead.toUpperCase() === 'Q')
      return;
    const colon = /[:：]/.test(text.slice(start, line.end));
    const asked = lines
      .slice(Math.max(0, index - 8), index)
      .some((above) => above.meaning === 'question' || holdsQuestion(above));
    const lettered = !colon && lines.slice(index + 1, index + 3).some((next) => /^\(?b[.)]/i.test(next.text));
    if (lead === 'O' ? isQuestion(text) : isCue('question', lead) && holdsQuestion(line))
      line.meaning = 'question';
    else if (isCue('answer', lead) && !lettered && (colon || asked)) line.meaning = 'answer';
    else if (!colon || !isCue('question', lead) || lines[index + 1]?.meaning !== 'answer') unlabel(line);
  });
}

/** A word that keeps coming before questions is their marker, whatever it says, and so for answers. */
function learnMarkers(lines: Line[]): void {
  const above = new Map(lines.map((line, index) => [line, lines[index - 1]]));
  const leads = lines.filter(({ lead, meaning }) => lead && !meaning && words(lead).length === 1);
  const groups = [...Map.groupBy(leads, ({ lead }) => lead).values()].filter(
    (own) => own.length >= Math.max(3, leads.length / 4),
  );
  for (const own of groups.filter((group) => share(group, ({ text }) => isQuestion(text)) >= 0.7))
    for (const line of own) line.meaning = 'question';
  for (const own of groups.filter(
    (group) => share(group, (line) => isQuestion(above.get(line)?.text ?? '')) >= 0.7,
  ))
    for (const line of own) line.meaning ??= 'answer';
}

/** A lead that comes once in each of many entries, such as "Timing:", names a part and no subject. */
function learnParts(lines: Line[]): void {
  const entries = runsOf(lines, ({ node, weight }) => node.type === 'heading' || weight === 'bold');
  const uses = entries.flatMap((entry) =>
    entry
      .filter(({ lead, meaning, reference }) => lead && !meaning && !reference)
      .map((line) => ({ line, entry })),
  );
  const byLead = Map.groupBy(uses, ({ line }) => line.lead);
  for (const own of byLead.values()) {
    const spread = new Set(own.map(({ entry }) => entry)).size;
    const setForm = own.every(
      ({ entry }) =>
        entry.length < 20 &&
        entry.every(({ lead, bullet }) => !lead || (!bullet && byLead.get(lead)?.length !== 1)),
    );
    if (spread >= Math.max(3, setForm ? 0 : entries.length * 0.4, own.length * 0.8))
      for (const { line } of own) line.meaning = 'part';
  }
}

export function settleLabels(lines: Line[]): void {
  settleInitials(lines);
  learnMarkers(lines);
  learnParts(lines);
}
