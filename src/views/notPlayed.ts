import { shortened } from '../formats/fileText.js';
import { type Design, designName } from '../rules/units/design.js';
import { userText } from './text.js';

/** A line for each design that has something which the rules do not play. */
export const notPlayedLines = (designs: readonly Design[]): string[] =>
  shortened(
    designs.flatMap((design) =>
      design.notPlayed?.length
        ? `⚠️ Not played on the ${userText(designName(design))}: ${userText(design.notPlayed.join('; '))}.`
        : [],
    ),
  );
