/** The object that holds the value at a path such as "hypotheses.0.prior", and its key there. */
export function locate(state: object, path: string): [holder: object, key: string] {
  const keys = path.split(".");
  const last = keys.pop() ?? "";
  return [keys.reduce((holder, key) => Reflect.get(holder, key), state), last];
}

/** The pairs of an attribute such as "Outlook=Sunny; Temp=Cool". */
export function pairsIn(attribute: string | null): [name: string, text: string][] {
  return [...(attribute ?? "").matchAll(/([^=;]+)=([^;]*)/g)].map(([, name = "", text = ""]) => [
    name.trim(),
    text.trim(),
  ]);
}

/** A copy of `state` with the changes that a tag's `set` attribute lists, as "path=value; …". */
export function adjusted<State extends object>(state: State, attribute: string | null): State {
  if (!attribute) return state;
  const copy = structuredClone(state);
  for (const [path, text] of pairsIn(attribute)) {
    const [holder, key] = locate(copy, path);
    const isText =
      typeof Reflect.get(holder, key) === "string" || !/^(\d|true$|false$|[[{])/.test(text);
    Reflect.set(holder, key, isText ? text : JSON.parse(text));
  }
  return copy;
}
