import { button, expect, matchFrom, openMatch, openPanel, test } from "./testing/game";
import { linkOnShow } from "./testing/links";
import { OPEN } from "./testing/positions";

test("Send hands the link to the device's share sheet. Closing that is no fault, and a refusal is said", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const answers = [undefined, "AbortError", "NotAllowedError"];
    const shared: unknown[] = [];
    navigator.share = async (data) => {
      const refusal = answers[shared.push(data) - 1];
      if (refusal) throw new DOMException("Refused", refusal);
    };
    Object.assign(window, { shared });
  });
  await openMatch(page, matchFrom({ layout: OPEN }));
  await openPanel(page, "Share");
  const note = page.locator(".link-field [role=status]");
  for (const said of [/Nothing is uploaded/, /Nothing is uploaded/, /would not send it/]) {
    await button(page, "Send").click();
    await expect(note).toHaveText(said);
  }
  expect(await page.evaluate("shared")).toEqual(Array(3).fill({ url: await linkOnShow(page) }));
});
