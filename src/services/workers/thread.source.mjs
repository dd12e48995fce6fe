// A worker's entry when run from source. A worker thread does not inherit tsx's or vitest's loader.
import { register } from 'tsx/esm/api';

register();
export default (await import('./thread.ts')).default;
