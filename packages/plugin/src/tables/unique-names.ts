/** Returns a function that adds `_2`, `_3` and so on to a name that is taken, ignoring case. */
export function createNameClaimer(takenNames: readonly string[] = []) {
  const taken = new Set(takenNames.map((name) => name.toLowerCase()));
  return (name: string) => {
    let unique = name;
    for (let suffix = 2; taken.has(unique.toLowerCase()); suffix++) unique = `${name}_${suffix}`;
    taken.add(unique.toLowerCase());
    return unique;
  };
}
