import { z } from 'zod';
import { natureSchema, scoreSchema } from '../battle/state/state.js';

export const temperSchema = z.object({ nature: natureSchema, discipline: scoreSchema, morale: scoreSchema });
export type Temper = z.infer<typeof temperSchema>;
