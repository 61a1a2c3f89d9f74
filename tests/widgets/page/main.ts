import '../../../src/site/styles/tokens.css';
import { addStyles } from '../../../src/site/dom.ts';
import { optionalStyles } from '../../../src/site/styles/optional.ts';
import { mount } from '../../../src/site/calculators/mount.tsx';
import type { Widget } from '../../../src/core/widgets/index.ts';
import sampler from '../sampler.ts';

/** With `?late`, there are no odds until the size changes. */
const lateOdds: Widget = {
  ...sampler,
  solve: (values) => ({ ...sampler.solve(values), ...(values.size === 3 && { odds: [] }) }),
};
/** With `?swap`, a change of size turns a stage from a button into text as a label comes in before it. */
const swapping: Widget = {
  ...sampler,
  solve(values) {
    const timeline =
      values.size === 3
        ? { stages: [{ label: 'Open', set: { size: 4 } }] }
        : { stages: [{ label: 'Shut' }], span: { from: 0, to: 0, label: 'Held' } };
    return { ...sampler.solve(values), diagrams: [{ kind: 'timeline', title: 'Gate', ...timeline }] };
  },
};
const isLate = location.search === '?late';
if (isLate) document.querySelector('.w-odds')!.remove();

addStyles(optionalStyles(document.body.outerHTML));
void mount(
  document.querySelector('[data-widget]')!,
  { '?late': lateOdds, '?swap': swapping }[location.search] ?? sampler,
);
