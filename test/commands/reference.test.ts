import { expect, it } from 'vitest';
import { commandReference } from '../../scripts/commandReference.js';
import { COMMANDS, MESSAGE_COMMANDS } from '../../src/commands/registry.js';

it('matches docs/commands.md, which `npm run docs` rewrites', async () => {
  await expect(commandReference(COMMANDS, MESSAGE_COMMANDS)).toMatchFileSnapshot('../../docs/commands.md');
});
