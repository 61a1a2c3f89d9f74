import '../../../src/site/styles/tokens.css';
import { addStyles } from '../../../src/site/dom.ts';
import { optionalStyles } from '../../../src/site/styles/optional.ts';
import { mount } from '../../../src/site/widget/mount.tsx';
import sampler from '../sampler.ts';

addStyles(optionalStyles(document.body.outerHTML));
void mount(document.querySelector('[data-widget]')!, sampler);
