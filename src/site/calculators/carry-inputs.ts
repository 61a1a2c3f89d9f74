// Keeps the inputs in the links between a ruling and its game's calculators, where their names have a prefix.
import { parametersOf, queryOf } from '../../core/widgets/address.ts';
import { ADDRESS_WRITTEN } from './address.ts';
import { NOT_AN_INPUT } from './status-script.ts';

function carryInputs(): void {
  const given = parametersOf(location.search).filter(([key]) => !NOT_AN_INPUT.test(`${key}=`));
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a[data-from-prefix], a[data-to-prefix]')) {
    const { fromPrefix = '', toPrefix = '' } = link.dataset;
    const inputs = given
      .filter(([key]) => key.startsWith(fromPrefix))
      .map(([key, text]) => [toPrefix + key.slice(fromPrefix.length), text] as const);
    link.search = queryOf(inputs).slice(1);
  }
}

carryInputs();
addEventListener(ADDRESS_WRITTEN, carryInputs);
addEventListener('popstate', carryInputs);
