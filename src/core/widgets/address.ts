import { encode } from './codec.ts';
import type { Values } from './input-types.ts';
import { stateFromTexts, type State } from './state.ts';
import { exampleValues, type Widget } from './widget.ts';

function parameter(name: string, prefix: string): string {
  return prefix ? `${prefix}.${name}` : name;
}

/** The state that a query string asks for. Inputs that it leaves out take their defaults. */
export function readQuery(widget: Widget, query: string, prefix = ''): State {
  const parameters = new URLSearchParams(query);
  const texts = new Map<string, string>();
  for (const name of Object.keys(widget.inputs)) {
    const text = parameters.get(parameter(name, prefix));
    if (text !== null) texts.set(name, text);
  }
  return stateFromTexts(widget, exampleValues(widget), texts);
}

/**
 * `query` with the widget's inputs set and its other parameters kept. Every input is written,
 * so that a shared link keeps its meaning even if the defaults change.
 */
export function writeQuery(widget: Widget, values: Values, query = '', prefix = ''): string {
  const parameters = new URLSearchParams(query);
  for (const [name, input] of Object.entries(widget.inputs)) {
    parameters.set(parameter(name, prefix), encode(values[name], input));
  }
  return `?${parameters.toString().replace(/%2C|%3A/g, decodeURIComponent)}`;
}
