import { atLine, cited, Fields, incomplete, keyOf, type Line } from '../fileText.js';
import { readEquipment } from './equipment.js';

/** A `.blk` file's blocks, with the names of those that list equipment. */
export interface Blocks {
  fields: Fields;
  racks: Set<string>;
  notes: string[];
  /** Why the file seems to have been cut short. */
  cut?: string;
}

interface Tag extends Line {
  name: string;
  closes: boolean;
}

interface Block {
  tag: Tag;
  values: Line[];
}

/** Descriptions hold HTML. */
const HTML = /^(p|br|hr|ul|ol|li|b|i|u|em|strong|div|span|h\d)$/;

function tagOf(line: Line): Tag | undefined {
  const [, slash, words = ''] = /^<(\/?)([^<>]{1,40})>$/.exec(line.text) ?? [];
  const name = keyOf(words);
  return name === '' || HTML.test(name) ? undefined : { ...line, name, closes: slash === '/' };
}

/** A block that was typed on one line, as the three that it stands for. */
function unfolded(line: Line): Line[] {
  const [, name, value = ''] = /^<([\w ]{1,40})>([^<>]*)<\/\1>$/i.exec(line.text) ?? [];
  if (!name || HTML.test(keyOf(name))) return [line];
  return [`<${name}>`, value.trim(), `</${name}>`].map((text) => ({ ...line, text }));
}

/** The opening tags whose name next appears in a closing one. */
function closedAmong(tags: readonly Tag[]): Set<Tag> {
  const latest = new Map<string, Tag>();
  const closed = new Set<Tag>();
  for (const tag of tags) {
    const earlier = latest.get(tag.name);
    if (earlier && tag.closes) closed.add(earlier);
    latest.set(tag.name, tag);
  }
  return closed;
}

function blocksIn(lines: readonly Line[], found: Blocks): Block[] {
  const tags = lines.map(tagOf);
  const closed = closedAmong(tags.filter((tag) => tag !== undefined));
  const blocks: Block[] = [];
  const open: Block[] = [];
  for (const [place, line] of lines.entries()) {
    const [tag, inner] = [tags[place], open.at(-1)];
    if (!tag) {
      if (inner) inner.values.push(line);
      else if (readEquipment(line.text))
        found.fields.problems.push(atLine(line, `${cited(line.text)} is in no block.`));
    } else if (tag.name === inner?.tag.name) open.pop();
    else {
      if (inner && !closed.has(inner.tag)) {
        found.notes.push(
          atLine(inner.tag, `${cited(inner.tag.text)} is never closed, so it ends at line ${tag.number}.`),
        );
        open.pop();
      }
      const outer = open.at(-1);
      if (tag.closes) {
        const closing = open.findLastIndex((block) => block.tag.name === tag.name);
        if (closing >= 0) open.splice(closing, 1);
        continue;
      }
      if (outer)
        found.notes.push(atLine(tag, `${cited(tag.text)} is inside ${cited(outer.tag.text)}, and is read by itself.`));
      const block = { tag, values: [] };
      blocks.push(block);
      open.push(block);
    }
  }
  const unfinished = open.at(-1)?.tag;
  if (unfinished)
    found.cut = incomplete(`it ends part-way through ${cited(unfinished.text)}, of line ${unfinished.number}`);
  else if (blocks.length > 0 && /^<[^>]*$/.test(lines.at(-1)?.text ?? ''))
    found.cut = incomplete('it ends part-way through a tag');
  return blocks;
}

const isRack = ({ tag }: Block) => tag.name.endsWith('equipment');
const textOf = ({ values }: Block) => values.map(({ text }) => text).join('\n');

/** As in MegaMek, a block may lie inside another, and the first of a name is the one that counts. */
export function splitUp(lines: readonly Line[]): Blocks {
  const found: Blocks = { fields: new Fields(), racks: new Set(), notes: [] };
  const firsts = new Map<string, Block>();
  const filled = lines.flatMap(unfolded).filter(({ text }) => text !== '');
  for (const block of blocksIn(filled, found)) {
    const { tag, values } = block;
    const first = firsts.get(tag.name);
    if (!first) {
      firsts.set(tag.name, block);
      if (isRack(block)) found.racks.add(tag.name.replace(/equipment$/, ''));
      for (const value of values) found.fields.add(tag.name, value);
    } else if (isRack(block) || textOf(block) !== textOf(first)) {
      if (tag.name === 'name') found.fields.problems.push(atLine(tag, 'a second name. A file holds one unit.'));
      found.notes.push(atLine(tag, `${cited(tag.text)} is given again; the one at line ${first.tag.number} counts.`));
    }
  }
  return found;
}
