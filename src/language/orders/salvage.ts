/** Of a text that cannot be read whole, the part that can, and the pieces that were left out. */
export interface Salvage<T> {
  text: string;
  value: T;
  unread: string[];
}

const MOST_PIECES = 12;
const SENTENCES = /(?<=[.;!?\n])\s+|\n/;
/** Each piece keeps the word that joins it on. */
const CLAUSES = /(?<=,)\s*|\s+(?=(?:and|but|then|while)\s)/i;
/** To keep the half of "if it turns, charge" that can be read would give another order. */
const HANGS_TOGETHER = /^\W*(?:(?:and|but)\s+)?(?:if|when|once|unless|until|after|should|otherwise|else)\b/i;

function piecesOf(text: string): string[] {
  const pieces = text.split(SENTENCES).flatMap((sentence) => {
    const clauses = sentence.split(CLAUSES);
    const condition = clauses.findIndex((clause) => HANGS_TOGETHER.test(clause));
    return condition < 0 ? clauses : [...clauses.slice(0, condition), clauses.slice(condition).join(' ')];
  });
  return pieces.filter((piece) => /[\p{L}\p{N}]/u.test(piece));
}

const trimmed = (text: string) => text.replace(/^(?:and|but|then|while)\s+|[\s,;.]+$/gi, '');

/** Keeps each piece that can be read with those kept before it. It is only ever offered, and never acted on unasked. */
export function salvage<T>(text: string, read: (text: string) => T | undefined): Salvage<T> | undefined {
  const pieces = piecesOf(text);
  if (pieces.length > MOST_PIECES) return undefined;
  let kept: { text: string; value: T } | undefined;
  const unread: string[] = [];
  let dropped = false;
  for (const piece of pieces) {
    // "Then" and "otherwise" lean on the piece before.
    const leans: boolean = dropped && /^\W*(?:and\s+)?(?:then|otherwise|else|or)\b/i.test(piece);
    const longer = kept ? `${kept.text} ${piece}` : piece;
    const value: T | undefined = leans ? undefined : read(trimmed(longer));
    dropped = value === undefined;
    if (value === undefined) unread.push(trimmed(piece));
    else kept = { text: longer, value };
  }
  return kept && unread.length > 0 ? { text: trimmed(kept.text), value: kept.value, unread } : undefined;
}
