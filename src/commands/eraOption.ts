import { ERAS } from '../content/eras.js';
import { choice, optional } from './options.js';

export const eraOption = optional(
  choice("Whose machines: the Inner Sphere's of an era, or the Clans'; 3025 unless given", ERAS),
);
