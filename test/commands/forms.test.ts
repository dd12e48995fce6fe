import { describe, expect, it } from 'vitest';
import { required } from '../../src/rules/result.js';
import { gmTable } from '../support/gmTable.js';

describe.each(['gm narrate', 'battle briefing'])('the form of /%s', (command) => {
  async function opened() {
    const table = await gmTable();
    return { ...table, form: required((await table.gm.must(command)).form, 'form') };
  }

  it('posts what is written, with its line breaks', async () => {
    const { gm, form, channel } = await opened();
    await gm.press(form.customId, 'Rain.\r\nThen thunder.');
    expect(channel()).toMatch(/Rain\.\n(> )?Then thunder\./);
  });

  it('gives back a text that is too long', async () => {
    const { gm, form, channel } = await opened();
    const reply = await gm.press(form.customId, `${'a'.repeat(form.max)} the end`);
    const whole = reply.files?.[0] ? Buffer.from(reply.files[0].data).toString() : reply.text;
    expect([reply.refused, whole]).toEqual([true, expect.stringMatching(/You wrote:.*the end/s)]);
    expect(channel()).toBe('');
  });

  it('gives back a text for an earlier battle', async () => {
    const { gm, form, channel } = await opened();
    await gm.must('battle end');
    await gm.must('battle new', { scenario: 'first-contact' });
    channel();
    expect((await gm.press(form.customId, 'Rain.')).text).toMatch(/earlier battle.*You wrote:\n> Rain\./s);
    expect(channel()).toBe('');
  });
});
