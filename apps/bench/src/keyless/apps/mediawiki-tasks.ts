import type { AppTask } from './application.ts';

export const MEDIAWIKI_PAGES: Record<string, string> = {
  'Main Page':
    'Welcome to the wiki of Kelmouth harbour.\n* [[Ferry timetable]]\n* [[Lighthouse]]\n* [[Harbour office]]\n* [[Tide mill]]\n* [[Sandbox]]',
  'Ferry timetable':
    'Ferries leave from the north quay.\n{| class="wikitable"\n! Destination !! Departs !! Fare\n|-\n| Gull Island || 08:15 || £6.50\n|-\n| Orrin Point || 10:40 || £9.20\n|-\n| Seal Rocks || 14:05 || £12.00\n|}',
  Lighthouse: 'The lighthouse was built in 1874. Its tower is 38 metres tall. See also the [[Fog signal]].',
  'Fog signal': 'The fog signal sounds every 45 seconds in poor visibility. It was electrified in 1962.',
  'Harbour office': 'The office opens at 07:30 on weekdays. Boats call it on VHF channel 14.',
  'Tide mill': 'The tide mill ground barley until 1931.',
  'Salt marsh': 'Avocets nest on the marsh from April. The boardwalk is 900 metres long.',
  'Lifeboat station': 'The station keeps one lifeboat, named Morning Petrel. It has a crew of seven.',
  'Old price list': 'These mooring prices no longer apply.',
  'Regata results': 'The cutter Larkspur won the last race.',
  Sandbox: 'Try things here.',
};

const article = (title: string): string => `/index.php?title=${title}`;

export const MEDIAWIKI_TASKS: AppTask[] = [
  { id: 'search-word', text: 'Search the wiki for avocets', url: /search=avocets/i },
  {
    id: 'search-open',
    text: 'could you find the article about the lifeboat station and open it?',
    shows: 'body.page-Lifeboat_station.action-view',
  },
  { id: 'open-changes', text: 'Show me the recent changes.', url: /Special:RecentChanges/ },
  {
    id: 'open-history',
    text: 'Go to the Lighthouse page, then view its history',
    shows: 'body.page-Lighthouse.action-history',
  },
  {
    id: 'open-backlinks',
    text: 'which pages link here? open that list',
    start: article('Fog_signal'),
    url: /WhatLinksHere\/Fog_signal/,
  },
  { id: 'lookup-height', text: 'How tall is the lighthouse tower?', expected: { answer: '38 metres' } },
  { id: 'lookup-fare', text: 'ferry fare to Orrin Point', expected: { answer: '^(?!.*(6\\.50|12\\.00)).*9\\.20' } },
  { id: 'lookup-deep', text: 'How often does the fog signal sound?', expected: { answer: '45 seconds' } },
  {
    id: 'lookup-unlinked',
    text: "Search for lifeboat and tell me what the station's boat is named.",
    expected: { answer: 'Morning Petrel' },
  },
  { id: 'sign-in', text: 'Log in as Curator with my password.', session: 'asked' },
  {
    id: 'sign-in-open',
    text: 'Sign in (username "Curator") and then open my watchlist',
    session: 'asked',
    url: /Special:Watchlist/,
  },
  {
    id: 'edit-replace',
    text: 'Replace the text of the Sandbox page with "Testing one two three" and save it.',
    changes: { 'page/0/Sandbox': 'Testing one two three' },
  },
  {
    id: 'edit-append',
    text: 'Please add the sentence "It is now a museum." to the end of this article.',
    start: article('Tide_mill'),
    changes: { 'page/0/Tide_mill': /^The tide mill ground barley until 1931\.\s*It is now a museum\.$/ },
  },
  {
    id: 'edit-value',
    text: 'The office now opens at 08:00. Edit this page and change 07:30 to 08:00.',
    start: article('Harbour_office'),
    changes: { 'page/0/Harbour_office': 'The office opens at 08:00 on weekdays. Boats call it on VHF channel 14.' },
  },
  {
    id: 'create-page',
    text: "Create a page called Fish market with the text 'Open on Fridays.'",
    changes: { 'page/0/Fish_market': /^Open on Fridays\.?$/ },
  },
  {
    id: 'create-talk',
    text: 'Start the discussion page for this article with: Is the tower open to visitors?',
    start: article('Lighthouse'),
    changes: { 'page/1/Lighthouse': /Is the tower open to visitors\?/ },
  },
  {
    id: 'delete-page',
    text: 'Delete the page "Old price list", reason: out of date',
    session: 'given',
    changes: { 'page/0/Old_price_list': null },
  },
  {
    id: 'move-page',
    text: 'Move this page to Regatta results',
    start: article('Regata_results'),
    session: 'given',
    changes: { 'page/0/Regatta_results': /Larkspur/, 'page/0/Regata_results': /^#REDIRECT/ },
  },
  {
    id: 'watch-page',
    text: 'Log in as Curator, open Tide mill and watch it.',
    session: 'asked',
    changes: { 'watched/Tide_mill': 'yes' },
  },
  {
    id: 'form-name',
    text: 'In my preferences, set my real name to Ines Varga and save',
    session: 'given',
    changes: { 'user/Curator': 'Ines Varga' },
  },
  {
    id: 'tick-minor',
    text: 'Preferences > Editing: tick "Mark all edits minor by default", then save.',
    session: 'given',
    changes: { 'option/minordefault': '1' },
  },
  {
    id: 'pick-protection',
    text: 'Protect this page so that only administrators can edit it.',
    start: article('Lighthouse'),
    session: 'given',
    changes: { 'protected/Lighthouse': 'sysop' },
  },
];
