import type { MdxElement } from '../elements.ts';

export function attributes(values: Record<string, string>): MdxElement['attributes'] {
  return Object.entries(values).map(([name, value]) => ({ type: 'mdxJsxAttribute', name, value }));
}
