import { fold, matchesQuery } from '../kit/text.ts';

/** An airport, or all the airports of a city. */
export interface Place {
  code: string;
  city: string;
  country: string;
  /** Absent where the city has one airport. */
  airport?: string;
  /** What a field shows once the place is chosen. */
  label: string;
}

const ALL = 'all airports';

export const PLACES: readonly Place[] = `AMS|Amsterdam|Netherlands
ATH|Athens|Greece
BCN|Barcelona|Spain
BSL|Basel|Switzerland
BER|Berlin|Germany
BOS|Boston|United States
BRU|Brussels|Belgium
BUD|Budapest|Hungary
CPH|Copenhagen|Denmark
DXB|Dubai|United Arab Emirates
DUB|Dublin|Ireland
DUS|Düsseldorf|Germany
EDI|Edinburgh|United Kingdom
FRA|Frankfurt|Germany
GVA|Geneva|Switzerland
HEL|Helsinki|Finland
IST|Istanbul|Türkiye
KRK|Kraków|Poland
LIS|Lisbon|Portugal
LON|London|United Kingdom|${ALL}
LHR|London|United Kingdom|Heathrow
LGW|London|United Kingdom|Gatwick
LCY|London|United Kingdom|City
STN|London|United Kingdom|Stansted
LTN|London|United Kingdom|Luton
LAX|Los Angeles|United States
MAD|Madrid|Spain
AGP|Málaga|Spain
MAN|Manchester|United Kingdom
MXP|Milan|Italy
MUC|Munich|Germany
NYC|New York|United States|${ALL}
JFK|New York|United States|Kennedy
EWR|New York|United States|Newark
OSL|Oslo|Norway
PAR|Paris|France|${ALL}
CDG|Paris|France|Charles de Gaulle
ORY|Paris|France|Orly
PRG|Prague|Czechia
FCO|Rome|Italy
SFO|San Francisco|United States
SIN|Singapore|Singapore
ARN|Stockholm|Sweden
HND|Tokyo|Japan
VIE|Vienna|Austria
ZRH|Zürich|Switzerland`
  .split('\n')
  .map((line) => {
    const [code = '', city = '', country = '', airport] = line.split('|');
    const label = airport === ALL ? `${city} (${ALL})` : `${[city, airport].join(' ').trim()} (${code})`;
    return { code, city, country, airport, label };
  });

export function suggest(query: string): Place[] {
  const named = PLACES.filter(({ label, code }) => matchesQuery(`${label} ${code}`, query));
  const others = PLACES.filter(({ label, code, country }) =>
    matchesQuery(`${label} ${code} ${country} airport`, query),
  );
  return [...new Set([...named, ...others])].slice(0, 8);
}

/** The places that a city, an airport's name or a code may mean, the widest first. */
export function placesNamed(name: string): Place[] {
  const wanted = fold(name);
  return PLACES.filter(({ code, city, airport = '', label }) =>
    [code, city, airport, `${city} ${airport}`, label].some((spelling) => spelling && fold(spelling) === wanted),
  );
}

/** The airports at which a flight to a place may land. */
export function airportsOf(place: Place): Place[] {
  return place.airport === ALL ? PLACES.filter(({ city, airport }) => city === place.city && airport !== ALL) : [place];
}
