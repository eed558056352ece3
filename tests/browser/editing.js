// What a setter does in the rule editor.

/** Gives a test file its `openEditor`. */
export const editorOpener = (visit) =>
  async function openEditor(t, settings, open = (tab) => tab.menu('Size and rules')) {
    const tab = await visit(t, settings);
    await open(tab);
    const editor = tab.page.getByRole('group', { name: 'Rule editor' });
    return {
      ...tab,
      editor,
      choose: (name, label) => editor.getByRole('combobox', { name }).selectOption({ label }),
      rules: async () => (await tab.read('puzzle')).rules,
      news: () => editor.locator('p').textContent(),
      /** The news with the tool's name, as they are seen. */
      prompt: () => editor.locator('.drawing').innerText(),
      async drag(first, ...rest) {
        await tab.cells.nth(first).hover();
        await tab.page.mouse.down();
        for (const cell of rest) await tab.cells.nth(cell).hover();
        await tab.page.mouse.up();
      },
      async tap(...all) {
        for (const cell of all) await tab.cells.nth(cell).click();
      },
      /** A finger on a point, in cells from the grid's top left corner. */
      async touch(x, y) {
        await tab.page.evaluate(() => scrollTo(0, 0));
        const grid = await tab.page.getByRole('grid').boundingBox();
        const cell = grid.width / 9;
        await tab.page.touchscreen.tap(grid.x + x * cell, grid.y + y * cell);
      },
      /** On the page's own keypad. */
      async type(number) {
        for (const digit of `${number}`) await tab.button(digit).click();
      },
    };
  };
