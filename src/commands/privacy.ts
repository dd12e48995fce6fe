import { deleteServer, forgetMember } from '../services/privacy/privacy.js';
import { deny } from '../services/refusal.js';
import { campaignsOf } from '../store/campaigns.js';
import { gamesOf, storedServers } from '../store/privacy/servers.js';
import { deleteWarning, forgetWarning, privacyMessage } from '../views/privacy.js';
import { ANYONE } from './access.js';
import { confirmation } from './confirmation.js';
import { type Access, type Action, type Command, command } from './define.js';
import { flag, optional } from './options.js';

const MANAGER: Access = {
  who: 'server managers',
  check({ caller }) {
    if (!caller.managesServer)
      deny('Only a member with Manage Server can do that. `/privacy forget-me` removes your own id and names.');
  },
};

const forgetting = (everywhere: boolean) =>
  confirmation(everywhere ? 'forget-everywhere' : 'forget', ANYONE, 'Remove my data', ({ app, caller }) => async () => {
    await forgetMember(app, everywhere ? storedServers(app.db) : [caller.guildId], caller.userId);
    return {
      content: `Your id and names are removed from ${everywhere ? 'every server' : 'this server'}. If you play again, it stores them afresh.`,
    };
  });
const [forgetHere, forgetEverywhere] = [forgetting(false), forgetting(true)];

const deletion = confirmation('delete-server', MANAGER, 'Delete everything', ({ app, caller }) => async () => {
  await deleteServer(app, caller.guildId);
  return { content: 'Everything that the bot stored of this server is deleted.' };
});

export const PRIVACY_COMMANDS: readonly Command[] = [
  command({
    name: 'privacy about',
    description: 'What the bot stores, and for how long',
    access: ANYONE,
    options: {},
    run: ({ app }) => privacyMessage(app.keepDays),
  }),
  command({
    name: 'privacy forget-me',
    description: 'Remove your id and names from what the bot stores, after a confirmation',
    access: ANYONE,
    options: { everywhere: optional(flag('In every server, those that you have left included; by default this one')) },
    run: (context, { everywhere = false }) => ({
      content: forgetWarning(everywhere),
      components: (everywhere ? forgetEverywhere : forgetHere).buttons(context),
    }),
  }),
  command({
    name: 'privacy delete-server',
    description: "Delete all of this server's battles, companies and names, after a confirmation",
    access: MANAGER,
    options: {},
    run(context) {
      const { app, caller } = context;
      return {
        content: deleteWarning(gamesOf(app.db, caller.guildId).length, campaignsOf(app.db, caller.guildId).length),
        components: deletion.buttons(context),
      };
    },
  }),
];

export const PRIVACY_ACTIONS: readonly Action[] = [forgetHere.action, forgetEverywhere.action, deletion.action];
