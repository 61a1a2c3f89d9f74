// A site in Austrian German, with a part of the interface translated.
import { contentWith, entry } from '../support/content.ts';

const GERMAN = `site:
  verdict: Entscheidung
  footer: '<b>Quelle</b> & "Regeln" prüfen'
  hiddenVerdict: Verborgen.
  linkToSection: Link zu „{title}“
  authority: { official: Offiziell }
  rulingCount: { one: Eine Regelfrage, other: '{count} Regelfragen' }
search:
  noResult: <i>Nichts</i> verzeichnet
widget:
  more: '{label} erhöhen'
dicePool:
  title: Wie stehen die Chancen?
  dice: Würfel
  successes: { one: einen Erfolg, other: '{count} Erfolge' }
  answer:
    one: 'Mit einem Würfel: {chance} für {successes}.'
    other: 'Mit {count} Würfeln: {chance} für {successes}.'
cite:
  cite: Zitieren
  heading: Regelfrage zitieren
footnotes:
  back: Zurück zu {number}
offline:
  save: Offline speichern
`;

export const germanContent = () =>
  contentWith({
    'site.yaml': 'name: Drachenclub\nlanguage: de-AT\n',
    'words.yaml': GERMAN,
    'kites/rulings/dive.mdx': entry(
      { date: '2024-03-05' },
      '## Wurf\n\nEinmal.[^a]\n\n<DicePool dice="1" hit="4" />\n\n[^a]: Pro Zug.',
    ),
    'kites/rulings/secret.mdx': entry({ title: 'Who cut the line?', spoiler: 'Szenario 3' }),
    'kites/rulings/wind.mdx': entry({ title: 'Gelten die Karten bei Sturm?' }),
  });
