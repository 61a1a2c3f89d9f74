import type { JSX } from 'preact';
import type { Result, Widget } from '../../core/widgets/index.ts';
import type { State } from '../../core/widgets/state.ts';
import { Answer, Figures } from './Answer.tsx';
import { Comparison } from './Comparison.tsx';
import type { Controls } from './controls.ts';
import { Diagrams } from './diagrams/Diagrams.tsx';
import { Examples } from './Examples.tsx';
import { Fields } from './fields/Fields.tsx';
import { Notices } from './Notices.tsx';
import { parts } from './parts.ts';
import { Steps } from './Steps.tsx';
import { widget as words } from '#words';

interface Props {
  readonly widget: Widget;
  readonly prefix: string;
  readonly state: State;
  readonly result: Result;
  /** Absent on the server, where the controls are disabled. */
  readonly controls?: Controls;
}

const INERT: Controls = { set: () => undefined, type: () => undefined };

export function WidgetView({ widget, prefix, state, result, controls = INERT }: Props): JSX.Element {
  const id = `w-${prefix || widget.id}`;
  return (
    <fieldset class="w-body" disabled={controls === INERT} aria-labelledby={id}>
      <h2 id={id}>{widget.title}</h2>
      <p class="w-hint w-no-script">{words.needsScript}</p>
      <Examples widget={widget} values={state.values} set={controls.set} />
      <Notices notices={state.notices} />
      <div class="w-bench">
        <div class="w-controls">
          <Fields id={id} state={state} controls={controls} assumed={false} />
          <Diagrams diagrams={result.board} set={controls.set} />
        </div>
        <Answer result={result} />
        <Figures result={result} />
        <Fields id={id} state={state} controls={controls} assumed />
      </div>
      <Diagrams diagrams={result.diagrams} set={controls.set} />
      {result.rival && <Comparison rival={result.rival} figures={result.figures} />}
      <Steps steps={result.steps} />
      {result.odds?.[0] && parts.odds && <parts.odds odds={result.odds} />}
    </fieldset>
  );
}
