import { LRUCache } from 'lru-cache';
import type { Row } from '../../game/message.js';
import { required } from '../../rules/result.js';
import { Refusal } from '../refusal.js';
import { unwrap, wrap } from './parcel.js';

export interface Request {
  /** The URL of the module that exports the job. */
  module: string;
  job: string;
  input: unknown;
  /** The boards and designs that the input names. Each is sent only once the thread has said that it lacks it. */
  fixtures: Map<string, object | undefined>;
}

export type Response = { output: unknown } | { lacks: string[] } | { refusal: string; components: Row[] };

/** In hexes, with a design counted as a small map. */
const MOST_KEPT = 120_000;
const DESIGN_SIZE = 100;

const kept = new LRUCache<string, object>({
  maxSize: MOST_KEPT,
  sizeCalculation: (fixture) =>
    DESIGN_SIZE + ('hexes' in fixture && Array.isArray(fixture.hexes) ? fixture.hexes.length : 0),
});

/** What every worker thread runs. */
export default async function serve(request: Request): Promise<Response> {
  const fixtures = new Map<string, object>();
  const lacks: string[] = [];
  for (const [name, sent] of request.fixtures) {
    const fixture = kept.get(name) ?? sent;
    if (fixture) fixtures.set(name, fixture);
    else lacks.push(name);
  }
  if (lacks.length > 0) return { lacks };
  for (const [name, fixture] of fixtures) kept.set(name, fixture);

  const jobs: Record<string, (input: unknown) => unknown> = await import(request.module);
  const names = new Map([...fixtures].map(([name, fixture]) => [fixture, name]));
  try {
    const output = await required(jobs[request.job], `job ${request.job}`)(unwrap(request.input, fixtures));
    return { output: wrap(output, (fixture) => names.get(fixture)) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message, components: error.components };
    throw error;
  }
}
