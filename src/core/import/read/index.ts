/** A file's bytes → the common tree. Heavy readers are loaded only when a file needs them. */
import path from 'node:path';
import { limitQuestions } from '../limits.ts';
import type { Input, Reading, Steering } from '../types.ts';
import { readChat } from './chat.ts';
import { cleanText, textOfFile } from './clean-text.ts';
import { containerOf, formatNamed, textFormat, zipFormat } from './format.ts';
import { looksLikeMarkdown, readMarkdown } from './markdown.ts';
import { empty, tooDeep } from './refusals.ts';
import { readText } from './text.ts';

/** A hundred quotation or list markers on one line: the Markdown parser would take minutes. */
const DEEP_MARKDOWN = /^ {0,3}(?:> ?|(?:[-*+]|\d{1,9}[.)]) ){100}.*[\p{L}\p{N}]/mu;

function extensionOf(name: string): string {
  return path.extname(name).toLowerCase();
}

/** Whether a file found in a folder is one to import. */
export function isImportable(name: string): boolean {
  return formatNamed(extensionOf(name)) !== undefined;
}

export async function readDocument(input: Input, steering: Steering = {}): Promise<Reading> {
  const { name, bytes } = input;
  const container = containerOf(name, bytes);
  if (container === 'pdf') return (await import('./pdf/index.ts')).readPdf(name, bytes);
  if (container === 'zip') {
    const { inspectZip, unreadStrikes } = await import('./zip.ts');
    const parts = await inspectZip(name, bytes);
    const reading =
      zipFormat(name, parts) === 'docx'
        ? await (await import('./docx/index.ts')).readDocx(name, bytes, parts)
        : await (await import('./records/index.ts')).readRecords('xlsx', input, steering);
    return { ...reading, notices: [...unreadStrikes(parts), ...reading.notices] };
  }

  const decoded = textOfFile(name, bytes);
  const format = textFormat(name, extensionOf(name), decoded);
  if (format === 'html') return (await import('./html/index.ts')).readPage(name, bytes, decoded);
  if (format !== 'text' && format !== 'markdown')
    return (await import('./records/index.ts')).readRecords(format, input, steering);

  limitQuestions(name, decoded);
  const text = cleanText(decoded);
  if (!text.trim()) throw empty(name);
  const chat = format === 'text' ? readChat(text) : undefined;
  if (chat) return chat;
  if (format === 'text' && !looksLikeMarkdown(text)) return readText(text);
  if (DEEP_MARKDOWN.test(text)) throw tooDeep(name);
  return readMarkdown(text);
}
