import { deny } from '../../services/refusal.js';
import { listOf } from '../../views/text.js';
import type { Context } from '../define.js';

export function checkCanPost({ caller }: Context): void {
  const { missingPermissions } = caller;
  if (missingPermissions.length > 0)
    deny(
      `I cannot post a battle here without ${listOf(missingPermissions)}. Grant me that in this channel, then try again.`,
    );
}
