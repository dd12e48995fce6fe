import { ComponentType, InteractionResponseType, TextInputStyle } from 'discord.js';
import type { Form } from '../game/message.js';

/** A modal is itself the acknowledgement, so it cannot follow a defer. */
export const modalOf = ({ customId, title, label, value, max }: Form) => ({
  type: InteractionResponseType.Modal,
  data: {
    custom_id: customId,
    title,
    components: [
      {
        type: ComponentType.Label,
        label,
        component: {
          type: ComponentType.TextInput,
          custom_id: 'text',
          style: TextInputStyle.Paragraph,
          max_length: max,
          ...(value && { value }),
        },
      },
    ],
  },
});
