/** Tells a file's format: by its content where that is certain, and otherwise by its extension. */
import { isCollapsed } from './collapsed.ts';
import { damaged, encrypted, SAVE_AS_TEXT, unsupported, USE_OCR } from './refusals.ts';
import type { Parts } from './zip.ts';

type Markup = 'markdown' | 'bbcode' | 'wiki';
type TextFormat = Markup | 'text' | 'html' | 'csv' | 'json' | 'yaml';
type Format = TextFormat | 'pdf' | 'docx' | 'xlsx';

const EXTENSIONS: Record<Format, string[]> = {
  text: ['.txt', '.text', '.rst', '.adoc', '.asciidoc', '.org'],
  markdown: ['.md', '.markdown', '.mdx', '.mdown', '.mkd', '.mdoc', '.qmd'],
  bbcode: ['.bbcode', '.bb'],
  wiki: ['.wiki', '.mediawiki', '.wikitext'],
  html: ['.html', '.htm', '.xhtml', '.shtml'],
  csv: ['.csv', '.tsv'],
  json: ['.json', '.jsonl', '.ndjson'],
  yaml: ['.yaml', '.yml'],
  pdf: ['.pdf'],
  docx: ['.docx'],
  xlsx: ['.xlsx'],
};

const SAVE_AS_OFFICE = 'Open it, save it as .docx or .xlsx, and import that.';
const UNPACK = 'Unpack it, and import the documents inside.';

const OLD_OFFICE = 'd0cf11e0';
/** The first bytes, in hexadecimal, of files that are often mistaken for importable ones. */
const SIGNATURES: [starts: string[], kind: string, hint: string][] = [
  [[OLD_OFFICE], 'an old Word or Excel file (.doc or .xls)', SAVE_AS_OFFICE],
  [['7b5c727466'], 'a Rich Text file (.rtf)', SAVE_AS_OFFICE],
  [['89504e47', 'ffd8ff', '47494638', '49492a00', '4d4d002a'], 'a picture', USE_OCR],
  [['1f8b08', '377abcaf', '526172211a'], 'an archive', UNPACK],
];
const PAGE = /^\s*(?:<\?xml[^>]*>\s*)?(?:<!--(?:(?!-->)[^])*-->\s*)*<(?:!doctype html|html|head|body)[\s>]/i;

/** A packed file is named for what it holds, as in "rulings.jsonl.gz". */
const extensionOf = (file: string): string => /(\.[^./\\]+?)?(?:\.gz)?$/.exec(file.toLowerCase())?.[1] ?? '';

const formatNamed = (extension: string): Format | undefined =>
  (Object.keys(EXTENSIONS) as Format[]).find((format) => EXTENSIONS[format].includes(extension));

/** Whether a file found in a folder is one to import. */
export const isImportable = (file: string): boolean => formatNamed(extensionOf(file)) !== undefined;

/** The kind of container that the bytes are, if any. One that cannot be imported is refused. */
export function containerOf(file: string, bytes: Uint8Array): 'pdf' | 'zip' | undefined {
  const start = Array.from(bytes.subarray(0, 12), (byte) => byte.toString(16).padStart(2, '0')).join('');
  const opens = (starts: string[]): boolean => starts.some((signature) => start.startsWith(signature));
  if (opens(['504b0304', '504b0506', '504b0708'])) return 'zip';
  if (new TextDecoder().decode(bytes.subarray(0, 1024)).trimStart().startsWith('%PDF-')) return 'pdf';
  // Office wraps a file that has a password in its old container.
  if (opens([OLD_OFFICE]) && new TextDecoder('utf-16le').decode(bytes).includes('EncryptedPackage'))
    throw encrypted(file);
  const [, kind, hint] = SIGNATURES.find(([starts]) => opens(starts)) ?? [];
  if (kind && hint) throw unsupported(file, kind, hint);
  return undefined;
}

export function zipFormat(file: string, parts: Parts): 'docx' | 'xlsx' {
  const has = (...starts: string[]): boolean =>
    [...parts.keys()].some((name) => starts.some((start) => name.startsWith(start)));
  if (has('word/document')) return 'docx';
  if (has('xl/workbook.xml')) return 'xlsx';
  if (has('content.xml')) throw unsupported(file, 'an OpenDocument file (.odt or .ods)', SAVE_AS_OFFICE);
  if (has('ppt/', 'Index/', 'META-INF/', 'xl/workbook.bin'))
    throw unsupported(file, 'a document of another program', SAVE_AS_TEXT);
  throw has('word/', 'xl/') ? damaged(file) : unsupported(file, 'an archive', UNPACK);
}

/** The format of text whose name does not tell. */
function guess(start: string): TextFormat {
  if (/^\s*(?:\[\s*)*\{\s*"[^"\n]*"\s*:|^\s*\[\s*\[\s*"/.test(start)) return 'json';
  if (/^\s*<(?:div|main|section|article|dl|table|ul|h[1-6]|p|details)[\s>]/i.test(start))
    return /^(?:#{1,6} |\*\*)/m.test(start) ? 'markdown' : 'html';
  if (/^ *- (?:[a-z_]+|Question|Q):.*\n(?: {3,}.*\n)* +[a-z_]+:/m.test(start)) return 'yaml';
  const [firstLine = ''] = start.trimStart().split('\n', 1);
  const header = firstLine.split(/[,;\t]/);
  const named = header.some((cell) => /^"?\s*(?:answers?|rulings?|a)\s*"?$/i.test(cell));
  return named && header.length > 1 && header.every((cell) => cell.length < 30) ? 'csv' : 'text';
}

/** The markup that a plain text file is written in, if any. */
export function markupOf(text: string): Markup | undefined {
  const count = (sign: RegExp): number => text.match(sign)?.length ?? 0;
  const signs: Record<Markup, number> = {
    bbcode: 2 * count(/\[\/(?:[a-z]+\d?|-)\]/gi),
    wiki: count(/^(={2,6}) ?[^=\n]+\1 *$/gm) + count(/'''[^'\n]+'''|\[\[[^[\]|\n]+\||<\/ref>|^\{\|/gm),
    markdown:
      2 * count(/^#{1,6} \p{L}.*\n\n|^#{2,6} \S|^\|? ?:?-{3,}:? ?\||(?<!\S)\|\|[^\s|][^|\n]*\|\|/gmu) +
      count(/\*\*[^*\s][^*\n]*\*\*|^# \S/gm) +
      2 * text.split('\n').filter(isCollapsed).length,
  };
  const [markup, most] = Object.entries(signs).reduce((best, each) => (each[1] > best[1] ? each : best));
  return most >= 2 ? (markup as Markup) : undefined;
}

export function textFormat(file: string, text: string): TextFormat {
  const extension = extensionOf(file);
  const start = text.slice(0, 5000);
  const named = formatNamed(extension);
  if (PAGE.test(start)) return 'html';
  if (start.trimStart().startsWith('<?xml') && named !== 'html')
    throw unsupported(file, 'an XML file', SAVE_AS_TEXT);
  if (start.startsWith('From: <Saved by') || start.startsWith('MIME-Version:'))
    throw unsupported(file, 'a web archive or e-mail', 'Save the page as "HTML only", and import that.');
  if (named === 'pdf' || named === 'docx' || named === 'xlsx') {
    const hint = 'Download it again or, if it really is text, rename it to end in .txt or .csv.';
    throw unsupported(file, `text under a ${extension} name`, hint);
  }
  if (named === 'text') return guess(start) === 'json' && /[\]}]\s*$/.test(text.slice(-99)) ? 'json' : named;
  // A name such as "faq v1.2" has no real extension.
  if (!named && /^\.[a-z]{1,5}$/.test(extension))
    throw unsupported(file, `a ${extension} file`, SAVE_AS_TEXT);
  return named ?? guess(start);
}
