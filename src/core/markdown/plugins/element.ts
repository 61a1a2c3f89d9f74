import type { Properties } from 'hast';
import type { Parent, PhrasingContent, RootContent } from 'mdast';

/** A node that becomes one HTML element, through the `hName` that remark-rehype reads. */
export interface HtmlElement extends Parent {
  type: 'htmlElement';
  /** Blocks too, in a callout. Typed as phrasing so that the node may stand anywhere. */
  children: PhrasingContent[];
}

declare module 'mdast' {
  interface RootContentMap {
    htmlElement: HtmlElement;
  }
  interface BlockContentMap {
    htmlElement: HtmlElement;
  }
  interface PhrasingContentMap {
    htmlElement: HtmlElement;
  }
}

export function element(
  hName: string,
  hProperties: Properties,
  ...content: (RootContent | string)[]
): HtmlElement {
  const children = content.map((child): RootContent =>
    typeof child === 'string' ? { type: 'text', value: child } : child,
  );
  return { type: 'htmlElement', data: { hName, hProperties }, children: children as PhrasingContent[] };
}
