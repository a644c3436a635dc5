import { navigate } from '../platform/address.ts';

/** A file dropped anywhere on the app goes to the library. The browser would otherwise leave the app to show it. */
export function acceptDroppedFiles(): void {
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', async (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    navigate('#/library');
    (await import('../library/import.ts')).runImport(files);
  });
}
