// What JSX compiles to in the widget bundle. Preact's own functions would bring all of Preact.
export function jsx(type: unknown, props: { key?: unknown } | null, ...children: unknown[]): unknown {
  return { type, key: props?.key, props: { ...props, children } };
}

export function Fragment({ children }: { children: unknown }): unknown {
  return children;
}
