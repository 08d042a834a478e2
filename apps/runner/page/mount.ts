import { type ComponentChild, render } from 'preact';
import base from './styles/base.css' with { type: 'text' };
import inspector from './styles/inspector.css' with { type: 'text' };

/** Styles go in through the object model, which needs no exception in the page's policy. */
export function mount(app: ComponentChild, ownStyles = ''): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(base + inspector + ownStyles);
  document.adoptedStyleSheets = [sheet];
  render(app, document.body.appendChild(document.createElement('div')));
}
