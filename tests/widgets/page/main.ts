import '../../../src/site/styles/tokens.css';
import { addStyles } from '../../../src/site/dom.ts';
import { optionalStyles } from '../../../src/site/styles/optional.ts';
import { mount } from '../../../src/site/widget/mount.tsx';
import type { Widget } from '../../../src/widgets/index.ts';
import sampler from '../sampler.ts';

/** With `?late`, there are no odds until the size changes. */
const lateOdds: Widget = {
  ...sampler,
  solve: (values) => ({ ...sampler.solve(values), ...(values.size === 3 && { odds: [] }) }),
};
const isLate = location.search === '?late';
if (isLate) document.querySelector('.w-odds')!.remove();

addStyles(optionalStyles(document.body.outerHTML));
void mount(document.querySelector('[data-widget]')!, isLate ? lateOdds : sampler);
