import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import seedrandom from 'seedrandom';

export function chanceFrom(seed: string) {
  const next = seedrandom(seed);
  const between = (least: number, most: number) => least + Math.floor(next() * (most - least + 1));
  return {
    between,
    odds: (share: number) => next() < share,
    pick: <T>(list: readonly T[]): T | undefined => list[between(0, list.length - 1)],
    weighted<T>(list: readonly T[], weightOf: (each: T) => number): T | undefined {
      let left = next() * list.reduce((total, each) => total + weightOf(each), 0);
      return list.find((each) => {
        left -= weightOf(each);
        return left < 0;
      });
    },
  };
}
export type Chance = ReturnType<typeof chanceFrom>;

/** The bot draws its secret seeds from the system, so a walk repeats only if those are seeded too. Returns the undoing. */
export function seedSecrets(seed: string): () => void {
  const { randomBytes, randomUUID } = crypto;
  const { between } = chanceFrom(`${seed} secrets`);
  const bytes = (size: number) => Buffer.from(Array.from({ length: size }, () => between(0, 255)));
  const install = (sources: object) => {
    Object.assign(crypto, sources);
    syncBuiltinESMExports();
  };
  install({ randomBytes: bytes, randomUUID: () => bytes(16).toString('hex') });
  return () => install({ randomBytes, randomUUID });
}
