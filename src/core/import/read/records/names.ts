/** What a field's name says that it holds. Names are compared without case, accents or punctuation. */

/** The fields that the keeper names outright. */
export type FieldNames = Partial<
  Record<'question' | 'answer' | 'subject' | 'author' | 'date', string | undefined>
>;

/** In order of precedence where a name has several known words: "ruling date" is a date. */
const NAMES = {
  id: 'id ids uuid guid code slug key uri url no nr number',
  date: 'date datum fecha data dato updated published modified created timestamp stand дата',
  author: `author by judge ruledby answeredby autor autore auteur verfasser schiedsrichter arbitre arbitro juez
    giudice forfattare forfatter автор`,
  decoy: `flavor flavour oracle cardtext abilitytext rulestext ability effect originaltext kartentext textedecarte
    textodecarta cost manacost rarity artist illustrator typeline typecode`,
  question:
    'question questions questiontext q query frage fragen pregunta pergunta domanda vraag pytanie fraga sporgsmal kysymys otazka вопрос',
  answer: `answer answers answertext ans reply response antwort antworten reponse respuesta resposta risposta antwoord odpowiedz
    svar vastaus odpoved ответ`,
  ruling: `ruling rulings rulingtext textruling faq faqs qa qna qanda clarification clarifications errata erratum verdict decision decisions
    entscheidung regelung klarstellung regelklarung urteil precision precisions aclaracion aclaraciones
    chiarimento chiarimenti decisione decisao esclarecimento uitspraak verduidelijking orzeczenie разъяснение`,
  phase: 'phase phases fase fasi fases phasen faza фаза',
  tags: `tag tags keyword keywords labels schlagwort schlagworte schlagworter stichwort stichworte stichworter motcle
    motscles etiquetas palabrasclave palavraschave parolechiave trefwoord trefwoorden tagi теги`,
  subject: `card cards cardname subject unit karte karten kartenname carte cartes carta cartas kaart karta kort einheit
    unite unidad sujet asunto карта`,
  section: `section category chapter topic heading kategorie abschnitt kapitel thema theme categorie rubrique chapitre
    categoria seccion sezione tema argomento onderwerp hoofdstuk kategoria kategori раздел тема`,
  name: 'name nom nombre nome naam nazwa namn navn название',
  title: 'title titel titre titulo titolo tytul заголовок',
  text: 'text texte texto testo tekst comment body content a r rule regel regle regla regola regra markdown description html текст',
  extra: `example examples note notes explanation reason reasoning details rules reference references ref page source
    beispiel anmerkung hinweis begrundung quelle seite exemple remarque explication ejemplo nota notas fuente
    pagina esempio fonte exemplo voorbeeld bron`,
  status: 'status statut estado stato',
  wrapper: `attributes fields items entries results records rows list values edges node nodes sections categories
    chapters topics sets sheets sheet tabelle feuil feuille hoja foglio blad planilha arkusz mainentity`,
};

export type Role = keyof typeof NAMES;

const ROLES = Object.keys(NAMES) as Role[];
const ROLE_OF = new Map(
  ROLES.flatMap((role) => NAMES[role].split(/\s+/).map((name) => [name, role] as const)),
);
const LONGEST_NAME = 40;

function partsOf(name: string): string[] {
  const spaced = name
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
  return (
    spaced
      .toLowerCase()
      .replaceAll('ł', 'l')
      .replaceAll('ø', 'o')
      .match(/\p{L}+|\d+/gu) ?? []
  );
}

export function sameName(name: string, wanted: string | undefined): boolean {
  return (
    wanted !== undefined && (name === wanted || (partsOf(name).join('') || name) === partsOf(wanted).join(''))
  );
}

const exactRoles = new Map<string, Role | undefined>();

/** The role of a name that is a known word and no more, but for a number: "Ruling 2". */
export function exactRole(name: string): Role | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  if (!exactRoles.has(name)) exactRoles.set(name, ROLE_OF.get(partsOf(name).join('').replace(/\d+$/, '')));
  return exactRoles.get(name);
}

/** Also goes by a name's parts: "published_at", "Official answer". */
export function roleOf(name: string): Role | undefined {
  const exact = exactRole(name);
  if (exact || name.length > LONGEST_NAME) return exact;
  const roles = new Set(partsOf(name).map((part) => (part.length > 1 ? ROLE_OF.get(part) : undefined)));
  if (roles.has('subject') && roles.has('text') && !roles.has('ruling')) return 'decoy';
  return ROLES.find((role) => roles.has(role));
}

/** A value that means nothing to a reader: a number, a UUID, a hash, or a code such as "OP01-004". */
export function isOpaque(value: string): boolean {
  return (
    !/\p{L}/u.test(value) ||
    /^(?=.*\d)[\da-f-]{8,}$|^https?:|^(?:true|false)$/i.test(value) ||
    /^(?:[a-z]{0,5}[-_]?\d{3,}[a-z]?|[a-z]{1,4}\d*[-_][a-z]{0,2}\d{2,}|(?=.*\d.*\d)[a-z\d]{12,})$/i.test(
      value,
    )
  );
}

/** "the_old_mill" → "The Old Mill". Other text stays as it is. */
export function fromSlug(value: string): string {
  if (!/^[a-z\d]+(?:[_-][a-z\d]+)*$/.test(value)) return value;
  return value.replace(/[_-]/g, ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}
