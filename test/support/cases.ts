/** `npm run test:quick` tries the first few of a property's random cases, and `npm test` tries them all. */
export const cases = (all: number) => (process.env.npm_lifecycle_event === 'test:quick' ? Math.ceil(all / 25) : all);
