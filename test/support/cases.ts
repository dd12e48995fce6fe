// `npm run test:quick` tries a sample, and `npm test` tries everything.

const QUICK = process.env.npm_lifecycle_event === 'test:quick';

/** How many of a property's random cases to try. */
export const cases = (all: number) => (QUICK ? Math.ceil(all / 25) : all);

/** The rows to try of a table that sweeps the whole product. */
export const rows = <T>(all: readonly T[]) => all.filter((_, index) => !QUICK || index % 12 === 1);
