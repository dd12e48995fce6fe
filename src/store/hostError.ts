/** Something that only the host can put right. Its message is one line that says how. */
export class HostError extends Error {}

export const causeOf = (error: unknown) => (error instanceof Error ? error.message : String(error)).split('\n')[0];
