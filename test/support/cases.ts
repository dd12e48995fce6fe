/** `npm run test:quick` tries the first few of a property's random cases, and `npm test` tries them all. */
export const cases = (all: number) => (process.env.MODE === 'quick' ? Math.ceil(all / 25) : all);
