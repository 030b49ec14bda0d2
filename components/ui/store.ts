import { startTransition, useEffect, useMemo, useState, useSyncExternalStore } from "react";

/** A value outside React, so that a keystroke re-renders only what reads it, or nothing at all. */
export class Store<Value> {
  private readonly listeners = new Set<() => void>();

  constructor(private value: Value) {}

  readonly get = (): Value => this.value;

  readonly set = (value: Value): void => {
    if (value === this.value) return;
    this.value = value;
    this.listeners.forEach((listener) => listener());
  };

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };
}

export function useStore<Value>(store: Store<Value>): Value {
  return useSyncExternalStore(store.subscribe, store.get);
}

/** Renders again only when this part changes. `select` must not make a new object. */
export function useStorePart<Value, Part>(
  store: Store<Value>,
  select: (value: Value) => Part,
): Part {
  const read = (): Part => select(store.get());
  return useSyncExternalStore(store.subscribe, read, read);
}

/** The same for plain data that `select` makes afresh each time. */
export function useStoreData<Value, Data>(
  store: Store<Value>,
  select: (value: Value) => Data,
): Data {
  const json = useStorePart(store, (value) => JSON.stringify(select(value)));
  return useMemo(() => JSON.parse(json) as Data, [json]);
}

/** For a value that much of the page reads: React renders it in slices, between keystrokes. */
export function useStoreWhenIdle<Value>(store: Store<Value>): Value {
  const [value, setValue] = useState(store.get);
  useEffect(() => {
    const update = (): void => startTransition(() => setValue(store.get));
    update();
    return store.subscribe(update);
  }, [store]);
  return value;
}

/** The same for plain data, which renders again only if it differs. `select` must keep its identity. */
export function useStorePartWhenIdle<Value, Part>(
  store: Store<Value>,
  select: (value: Value) => Part,
): Part {
  const [part, setPart] = useState(() => select(store.get()));
  useEffect(() => {
    let latest: Part | undefined;
    const update = (): void => {
      const next = select(store.get());
      if (isSameData(latest, next)) return;
      latest = next;
      startTransition(() => setPart(next));
    };
    update();
    return store.subscribe(update);
  }, [store, select]);
  return part;
}

export function isSameData(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}
