/** Where the widget goes, inside the page's form. */
export const slot = document.getElementById('widget') as HTMLElement;

/** Submits state that the widget keeps outside any form field. */
export function submitAs(name: string, read: () => string): void {
  slot.closest('form')?.addEventListener('formdata', ({ formData }) => formData.set(name, read()));
}

/** The names of the world's regions by their code, as a long list to search. */
export function countries(): { value: string; label: string }[] {
  const names = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
  return letters
    .flatMap((first) => letters.map((second) => first + second))
    .filter((code) => new Intl.Locale('en', { region: code }).region === code)
    .flatMap((value) => {
      const label = names.of(value);
      return label ? [{ value, label }] : [];
    });
}
