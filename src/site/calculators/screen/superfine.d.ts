// The package ships no types, and those published for it describe an older version.
declare module 'superfine' {
  export interface VirtualNode {
    readonly key?: string;
  }
  export function h(tag: string, props: Record<string, unknown>, children: VirtualNode[]): VirtualNode;
  export function text(value: string): VirtualNode;
  export function patch(node: Node, wanted: VirtualNode): Node;
}
