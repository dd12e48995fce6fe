import { expect, it } from 'vitest';
import { commandReference } from '../../scripts/commandReference.js';
import { COMMANDS, GROUPS, MESSAGE_COMMANDS } from '../../src/commands/registry.js';
import { registrationOf } from '../../src/discord/registration.js';
import { commandsSchema } from '../support/discord/limits.js';

it('matches docs/commands.md, which `npm run docs` rewrites', async () => {
  await expect(commandReference(COMMANDS, MESSAGE_COMMANDS)).toMatchFileSnapshot('../../docs/commands.md');
});

it("keeps the commands within Discord's limits, or it would register none", () => {
  const refused = registrationOf(COMMANDS, GROUPS).filter((each) => !commandsSchema.safeParse([each]).success);
  expect(refused.map(({ name }) => name)).toEqual([]);
});
