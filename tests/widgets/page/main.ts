import '../../../src/site/styles/tokens.css';
import { adoptStyles } from '../../../src/site/styles/adopt.ts';
import { optionalStyles } from '../../../src/site/styles/optional.ts';
import { mount } from '../../../src/site/widget/mount.tsx';
import sampler from '../sampler.ts';

adoptStyles(optionalStyles(document.body.outerHTML));
void mount(document.querySelector('[data-widget]')!, sampler);
