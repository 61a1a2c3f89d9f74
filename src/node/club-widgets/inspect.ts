import { stripVTControlCharacters } from 'node:util';
import { figureText, type Example, type Result } from '../../core/widgets/index.ts';
import { stateOf } from '../../core/widgets/state.ts';
import { exampleValues, type Widget } from '../../core/widgets/widget.ts';

const SHAPE = 'End the file with "export default defineWidget({ id, title, inputs, examples, solve })".';

/** The first thing wrong with what the file `id` exports. */
export function complaintAbout(
  given: Partial<Widget> | undefined,
  id: string,
): [cause: string, hint: string] | undefined {
  if (!given) return ['The file exports no widget.', `${SHAPE} Start its name with _ if it is shared code.`];
  const missing = (['id', 'title', 'inputs', 'examples', 'solve'] as const).find((key) => !given[key]);
  if (missing || !given.examples?.[0]) return [`The widget has no "${missing ?? 'examples'}".`, SHAPE];
  if (given.id !== id)
    return [`The widget's id "${given.id}" is not the name of its file.`, `Write id: '${id}'.`];
  const widget = given as Widget;
  for (const example of widget.examples) {
    try {
      const result = widget.solve(stateOf(widget, exampleValues(widget, example)).values);
      if (!result?.answer || !result.figures || !result.steps)
        throw new Error('solve() must return answer, tone, figures and steps.');
      compareFigures(result, example);
    } catch (thrown) {
      return [
        `The widget fails on its example "${example.label}": ${gist(thrown)}`,
        'Fix solve(), or the example.',
      ];
    }
  }
  return undefined;
}

/** A figure may be expected as it is shown, or as the exact fraction behind it. */
function compareFigures({ figures }: Result, example: Example): void {
  const byName = new Map(
    figures.flatMap(
      ({ name, value, rival }) =>
        [
          [name, value],
          [`rival-${name}`, rival],
        ] as const,
    ),
  );
  for (const [name, wanted] of Object.entries(example.expect ?? {})) {
    const value = byName.get(name);
    if (value === undefined) throw new Error(`there is no figure "${name}".`);
    const forms = [figureText(value), typeof value === 'object' && `${value.exact}`];
    if (!forms.includes(`${wanted}`))
      throw new Error(`"${name}" is ${forms[0]}, not the expected ${wanted}.`);
  }
}

/** The first line of a message, without the colours and labels that the bundler adds. */
export function gist(thrown: unknown): string {
  const message = stripVTControlCharacters(String((thrown as Partial<Error> | undefined)?.message ?? thrown));
  return (message.trim().split('\n')[0] ?? '').replace(/^(\[[^\]]+\] |Error: )+/, '');
}
