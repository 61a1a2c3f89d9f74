import type { Command } from 'commander';
import { loadFolder } from '../node/load-folder.ts';
import { wordsTemplate } from '../core/words/template.ts';
import { contentOption } from './options.ts';

export function registerWords(program: Command): void {
  program
    .command('words')
    .description("print the interface's words, to change or translate and save as words.yaml")
    .addOption(contentOption())
    .action(({ content }: { content: string }) => {
      process.stdout.write(wordsTemplate(loadFolder(content).casebook.site.language));
    });
}
