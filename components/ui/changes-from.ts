/** Only the fields that a person has changed, so that a form cannot undo what others saved since. */
export function changesFrom<Fields extends object>(seen: Fields, now: Fields): Partial<Fields> {
  const changed = Object.entries(now).filter(
    ([name, value]) => value !== seen[name as keyof Fields],
  );
  return Object.fromEntries(changed) as Partial<Fields>;
}
