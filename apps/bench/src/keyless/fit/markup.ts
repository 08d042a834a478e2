/** A question, and a pattern for its answer. Without one, the page does not answer it. */
type Asked = [text: string, answer?: string];

export interface SmallPage {
  title: string;
  body: string;
  asked: Asked[];
}

/** A table from rows such as `a|b`. The first is its header. */
export const table = (...rows: string[]): string =>
  `<table>${rows
    .map(
      (row, place) =>
        `<tr>${row
          .split('|')
          .map((cell) => (place === 0 ? `<th>${cell}` : `<td>${cell}`))
          .join('')}`,
    )
    .join('')}</table>`;

/** A table that pairs names with values, from rows such as `name|value`. */
export const box = (...rows: string[]): string =>
  `<table>${rows.map((row) => `<tr><th>${row.replace('|', '<td>')}`).join('')}</table>`;

export const card = (name: string, ...lines: string[]): string =>
  `<li><h3><a href="http://127.0.0.1/${name}">${name}</a></h3>${lines.map((line) => `<p>${line}</p>`).join('')}</li>`;

/** A card whose title is no link. */
export const tile = (name: string, ...lines: string[]): string =>
  `<li><h3>${name}</h3>${lines.map((line) => `<div>${line}</div>`).join('')}</li>`;
