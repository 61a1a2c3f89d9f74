import { defineCollection } from 'astro:content';
import { entriesFile } from 'virtual:casebook/loader';
import { casebookLoader } from './integration/loader.ts';

export const collections = { entries: defineCollection({ loader: casebookLoader(entriesFile) }) };
