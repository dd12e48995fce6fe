import type { Options } from './measure.js';
import { versusBaseline } from './versusBaseline.js';
import { versusRevision } from './versusRevision.js';

export const run = (options: Options) =>
  options.against === undefined ? versusBaseline() : versusRevision(options.against, options);
