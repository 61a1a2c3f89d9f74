/** What a document's own paragraph styles mean, in any language, as a style map for mammoth. */

interface Style {
  xml: string;
  name: string;
  basedOn: string;
}

function valueOf(xml: string, tag: string): string | undefined {
  return new RegExp(`<w:${tag} w:val="([^"]*)"`).exec(xml)?.[1];
}

function elementFor(lineage: Style[]): string | undefined {
  const name = lineage[0]?.name ?? '';
  const xml = lineage.map((style) => style.xml).join('');
  const level = Number(/^heading (\d)$/i.exec(name)?.[1] ?? Number(valueOf(xml, 'outlineLvl')) + 1);
  if (/^toc\b/i.test(name)) return 'nav:fresh';
  if (/^title$/i.test(name)) return 'h1:fresh';
  if (/\bquestion$/i.test(name)) return 'p.question:fresh';
  if (level <= 9) return `h${Math.min(level + 1, 6)}:fresh`;
  if (/quote$/i.test(name)) return 'blockquote > p:fresh';
  if (/^list (?:bullet|number)$/i.test(name)) return `${/bullet/i.test(name) ? 'ul' : 'ol'} > li:fresh`;
  return /^<w:b(?: w:val="(?:1|true)")? ?\/>/.test(/<w:b[ /][^>]*>/.exec(xml)?.[0] ?? '')
    ? 'p:fresh > strong'
    : undefined;
}

export function styleMap(stylesXml: string): string[] {
  const styles = new Map<string, Style>();
  for (const xml of stylesXml.split('<w:style ').slice(1)) {
    const id = /w:styleId="([^"]*)"/.exec(xml)?.[1];
    if (id && xml.includes('w:type="paragraph"'))
      styles.set(id, { xml, name: valueOf(xml, 'name') ?? '', basedOn: valueOf(xml, 'basedOn') ?? '' });
  }
  return [...styles.values()].flatMap((style) => {
    const lineage = [style];
    for (let base = styles.get(style.basedOn); base && lineage.length < 10; base = styles.get(base.basedOn))
      lineage.push(base);
    const element = elementFor(lineage);
    return element && !/['\\]/.test(style.name) ? `p[style-name='${style.name}'] => ${element}` : [];
  });
}
