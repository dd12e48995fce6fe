// Pieces that several sayings share.

export const NOT = '(dont|do not|never|not|no|without|avoid)';
export const IF = '(if|when|once|whenever|as soon as|should|in case)';
export const YOU = '(you|u|ur|youre|youve|i|im|ive|we)';
export const FOE =
  '(U|it|its|him|hes|he|she|her|them|they|theyre|(the)? (enemy|enemies|target)|anyone|anything|something)';
export const HEXES = '(hexes|hex|spaces|tiles)';
export const FIRING = '(open fire|fire|firing|shoot|shooting|(take|taking)? (a|the|any)? (shot|shots)|attack|engage)';

/** Of "9 or less" and "under 9", the highest number allowed. */
export const AT_MOST = `(N or more or better | N (or|and) (less|lower|under|below|better|fewer|easier)
  | (up to|at most|at or below|at or under|(no|not) (more|higher|worse) than|max|maximum) N
  | (under|below|(less|lower|better|fewer) than) (a|an)? N)`;
export const mostIn = (words: string) =>
  Number(/\b\d+/.exec(words)?.[0]) -
  Number(/(?<!at or )\b(under|below|(less|lower|better|fewer) than) (an? )?\d/.test(words));

/** Of "over 9" and "10 or more", the highest number that is not meant. */
export const TOO_HIGH = `((over|above|(more|higher|worse|greater) than) (a|an)? N
  | N (or|and) (more|higher|worse|up|above|over|greater) (or worse)?)`;
export const mostShortOf = (words: string) =>
  Math.min(...(words.match(/\b\d+/g) ?? []).map(Number)) -
  Number(!/\b(over|above|than|beyond|past) (an? )?\d/.test(words));
