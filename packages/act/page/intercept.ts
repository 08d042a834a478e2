export type Native = (...args: unknown[]) => number;

/** Replaces one of the browser's functions by a proxy, which keeps its name and its native look. */
export function intercept<T extends object>(
  owner: T,
  name: keyof T,
  call: (native: Native, args: unknown[]) => unknown,
): void {
  const native = owner[name] as Native;
  Reflect.set(owner, name, new Proxy(native, { apply: (_, self, args) => call(native.bind(self), args) }));
}
