import { hash } from 'node:crypto';

/** Creates a deterministic pseudorandom generator from `seed`. */
export function createRandom(seed) {
  let draws = 0;
  const nextInt = (limit) => hash('sha256', `${seed} ${draws++}`, 'buffer').readUInt32BE() % limit;
  return { nextInt, pick: (items) => items[nextInt(items.length)] };
}
