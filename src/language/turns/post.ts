/** Each finds orders in a post, and the first that finds any is the one used, since a story may quote its speeches. */
const MARKINGS = [
  /^[ \t>*_|#-]*(?:my )?orders?[*_]*[ \t]*:[*_|]*\s*([^\n]+(?:\n(?![ \t]*$)[^\n]+)*)/gim,
  /\|\|(.+?)\|\|/gs,
  /^>>> ([\s\S]+)|^> ([^\n]+)/gm,
];

/** The orders in a player's post: after `Orders:` up to a blank line, in spoilers, or quoted. The story is left alone. */
export function ordersIn(post: string): string | undefined {
  const text = post.replaceAll('\r\n', '\n');
  const found = MARKINGS.map((marking) => [...text.matchAll(marking)]).find(({ length }) => length > 0) ?? [];
  const lines = found
    .flatMap(([, one, other]) => (one ?? other ?? '').split('\n'))
    // What is struck out has been taken back.
    .map((line) =>
      line
        .replace(/~~.*?~~|^\s*(?:>+|[-*•]|\d\.)\s|[*_`|]/g, '')
        .replace(/[\s,.;]+$/, '')
        .trim(),
    );
  return lines.filter(Boolean).join('; ') || undefined;
}
