import { box, fill, INK, type Pen, type Point, placed, stroke, trace, widthOf, write } from '../canvas.js';

export const GUTTER = 20;
export const PADDING = 24;
const TITLE_HEIGHT = 62;

export const WARNING = '#ffb84d';
export const DANGER = '#ff6b85';

/** A part of the sheet. It draws from its own top left corner, in a height that may be more than it asked for. */
export interface Block {
  width: number;
  height: number;
  draw: (pen: Pen, height: number) => void;
}

/** A titled card. Its contents are drawn inside the padding, in the middle of any spare height. */
export const panel = (title: string, note: string, width: number, height: number, draw: (pen: Pen) => void): Block => ({
  width,
  height: TITLE_HEIGHT + height + PADDING,
  draw: (pen, given) => {
    box(pen, [0, 0], width, given, 14);
    fill(pen, INK.panel);
    write(pen, title.toUpperCase(), [PADDING, 34], { size: 28, colour: INK.quiet });
    write(pen, note, [width - PADDING, 34], { size: 28, colour: INK.text, align: 'right' });
    placed(pen, [PADDING, TITLE_HEIGHT + (given - TITLE_HEIGHT - height - PADDING) / 2], {}, () => draw(pen));
  },
});

/** Top to bottom, sharing out spare height. */
export function column(blocks: Block[]): Block {
  const height = blocks.reduce((total, block) => total + block.height + GUTTER, -GUTTER);
  return {
    width: Math.max(...blocks.map(({ width }) => width)),
    height,
    draw: (pen, given) => {
      let y = 0;
      for (const block of blocks) {
        const share = block.height + (given - height) / blocks.length;
        placed(pen, [0, Math.round(y)], {}, () => block.draw(pen, Math.round(share)));
        y += share + GUTTER;
      }
    },
  };
}

export const beside = (left: Block, right: Block): Block => ({
  width: left.width + GUTTER + right.width,
  height: Math.max(left.height, right.height),
  draw: (pen, given) => {
    left.draw(pen, given);
    placed(pen, [left.width + GUTTER, 0], {}, () => right.draw(pen, given));
  },
});

export function writeStruck(pen: Pen, text: string, [x, y]: Point, size: number, width: number): void {
  write(pen, text, [x, y], { size, colour: DANGER, width });
  trace(pen, [
    [x - 3, y + 2],
    [x + Math.min(width, widthOf(pen, text, size)) + 3, y + 2],
  ]);
  stroke(pen, DANGER, 2.5);
}
