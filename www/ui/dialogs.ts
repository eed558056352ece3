/** The sheets that hold whatever is a tap away. One is open at a time. */

import { byId } from './page.js';

export const openDialog = () => document.querySelector<HTMLDialogElement>('dialog[open]');

export function closeDialog(): void {
  openDialog()?.close();
}

export function showDialog(id: string): void {
  closeDialog();
  byId<HTMLDialogElement>(id).showModal();
}

export function setUpDialogs(): void {
  for (const dialog of document.querySelectorAll('dialog')) {
    // Only the backdrop is the dialog itself, since its content fills it.
    let isBackdropPressed = false;
    dialog.addEventListener('pointerdown', ({ target }) => {
      isBackdropPressed = target === dialog;
    });
    dialog.addEventListener('click', ({ target }) => {
      if (target === dialog && isBackdropPressed) dialog.close();
    });
  }
}
