import { type Canvas, createCanvas } from '@napi-rs/canvas';
import type { Board } from '../../rules/board/board.js';
import { blank, INK } from '../canvas.js';
import type { Frame } from './frame.js';
import { drawTerrain } from './terrain.js';

interface Layer {
  board: Board;
  view: string;
  canvas: Canvas;
}

const bytesOf = (width: number, height: number) => 4 * width * height;

/** Drawn terrain, by board and crop. The layers used longest ago make way when the cap would be passed. */
export class TerrainLayers {
  /** The most recently used comes last. */
  #layers: Layer[] = [];

  constructor(private readonly maxBytes: number) {}

  get bytes(): number {
    return this.#layers.reduce((total, { canvas }) => total + bytesOf(canvas.width, canvas.height), 0);
  }

  /** Good until the next call, which may draw over it. */
  layerOf(board: Board, frame: Frame): Canvas {
    const view = JSON.stringify([frame.crop, frame.scale]);
    const layer = this.#layers.find((known) => known.board === board && known.view === view) ?? {
      board,
      view,
      canvas: this.#draw(board, frame),
    };
    this.#layers = [...this.#layers.filter((other) => other !== layer), layer];
    return layer.canvas;
  }

  #draw(board: Board, frame: Frame): Canvas {
    const { boardWidth: width, boardHeight: height } = frame;
    let spare: Canvas | undefined;
    while (this.#layers.length > 0 && this.bytes + bytesOf(width, height) > this.maxBytes) {
      if (spare) blank(spare, 1, 1);
      spare = this.#layers.shift()?.canvas;
    }
    const canvas = spare ?? createCanvas(width, height);
    const pen = blank(canvas, width, height);
    pen.fillStyle = INK.background;
    pen.fillRect(0, 0, width, height);
    drawTerrain(pen, board, frame);
    return canvas;
  }
}
