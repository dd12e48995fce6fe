import { crewOf } from '../../campaign/company.js';
import { ledgerCsv } from '../../campaign/ledger.js';
import { bundledDesign } from '../../content/units/bundled.js';
import { writeMul } from '../../formats/megamek/mul/read.js';
import { designName } from '../../rules/units/design.js';
import { pilotSchema } from '../../rules/units/unit.js';
import { entriesOf } from '../../store/ledger.js';
import { joined, listOf, userText } from '../../views/text.js';
import { ANYONE } from '../access.js';
import { command } from '../define.js';
import { campaignOf, campaignOption } from './access.js';

export const exportCompany = command({
  name: 'company export',
  description: 'Download the roster as a MegaMek .mul, and the ledger as CSV',
  access: ANYONE,
  options: { campaign: campaignOption },
  run(context, { campaign: which }) {
    const { db, library } = context.app;
    const campaign = campaignOf(context, which);
    const force = campaign.assets.map((asset) => ({
      machine: asset.machine,
      pilot: crewOf(campaign, asset)?.pilot ?? pilotSchema.parse({}),
    }));
    const names = new Set(force.map(({ machine }) => designName(machine.design)));
    const uploaded = [...names].filter((name) => !library.design(name)).map(userText);
    return {
      content: joined(
        '\n',
        `The ${force.length > 0 ? 'roster and ' : ''}ledger of ${userText(campaign.name)}.`,
        uploaded.length > 0 &&
          `Lancepost reads the \`.mul\` as it is. MegaMek also needs the files of ${listOf(uploaded)}.`,
      ),
      files: [
        ...(force.length > 0 ? [{ name: 'roster.mul', data: Buffer.from(writeMul(force, bundledDesign)) }] : []),
        { name: 'ledger.csv', data: Buffer.from(ledgerCsv(entriesOf(db, campaign.id))) },
      ],
    };
  },
});
