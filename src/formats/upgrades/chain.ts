import { z } from 'zod';
import { toVersion2 } from './version2.js';

/**
 * Each takes JSON of one version to the next, from version 1. One that has been released never changes, and reads
 * no schema of today's.
 */
const UPGRADES: readonly ((data: unknown) => unknown)[] = [toVersion2];

/** Of all that is stored or exported as JSON: battles, steps, campaigns, the ledger's changes and scenario files. */
export const DATA_VERSION = UPGRADES.length + 1;

const versioned = z.looseObject({ version: z.int().min(1).max(DATA_VERSION) });

/** JSON of any version so far, as today's. Anything else comes back as it is, for its schema to refuse. */
export function upgraded(data: unknown): unknown {
  const version = versioned.safeParse(data).data?.version ?? DATA_VERSION;
  if (version === DATA_VERSION) return data;
  const latest = UPGRADES.slice(version - 1).reduce((sofar, upgrade) => upgrade(sofar), data);
  return { ...versioned.parse(latest), version: DATA_VERSION };
}
