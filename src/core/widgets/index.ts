/** What a widget's file needs. The view imports state and address handling directly. */
export type * from './diagrams.ts';
export * from './helpers.ts';
export type * from './input-types.ts';
export * from './inputs.ts';
export type * from './marks.ts';
export type * from './result.ts';
export { defineWidget, type Example, type Widget } from './widget.ts';
