import { ERAS } from '../content/eras.js';
import { choice, optional } from './options.js';

export const eraOption = optional(
  choice("Whose machines: the Inner Sphere's of an era, or the Clans'; by default the campaign's, or 3025", ERAS),
);
