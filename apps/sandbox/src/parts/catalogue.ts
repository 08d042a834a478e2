import { matchesQuery, wordsOf } from '../kit/text.ts';

export type PartCategory = 'cpu' | 'gpu' | 'motherboard' | 'memory' | 'storage' | 'psu' | 'case' | 'cooler';

export interface Part {
  id: string;
  /** The searches that list it. */
  category: PartCategory;
  title: string;
  priceCents: number;
  shipping: string;
  specs: Record<string, string>;
  /** Whether it belongs in an AM5 and DDR5 tower with 32 GB, 2 TB of NVMe, 850 W, an ATX airflow case and air cooling. */
  fit: 'fits' | 'mismatch' | 'accessory';
}

type Row = [fit: Part['fit'], dollars: number, title: string, specs?: Part['specs']];

const AM5 = { Socket: 'AM5', 'Memory type': 'DDR5' };
const AM4 = { Socket: 'AM4', 'Memory type': 'DDR4' };
const LGA = { Socket: 'LGA 1700', 'Memory type': 'DDR5' };
const kit = (type: string, modules: string): Part['specs'] => ({ 'Memory type': type, Modules: modules });

const ROWS: Record<PartCategory, Row[]> = {
  cpu: [
    ['fits', 449, 'Corvex R7 980X3 8-Core 5.2 GHz Socket AM5 120W Gaming Desktop Processor', AM5],
    ['mismatch', 119, 'Corvex R5 560 6-Core 4.4 GHz Socket AM4 65W Desktop Processor', AM4],
    ['fits', 199, 'Corvex R5 760 6-Core 5.1 GHz Socket AM5 65W Desktop Processor', AM5],
    ['accessory', 11, 'Frostline CPU Contact Frame for Socket AM5 Processors'],
    ['fits', 319, 'Corvex R7 970X 8-Core 5.5 GHz Socket AM5 65W Desktop Processor', AM5],
    ['mismatch', 179, 'Halcyon Core H5-144 10-Core LGA 1700 Desktop Processor', LGA],
    ['fits', 649, 'Corvex R9 995X 16-Core 5.7 GHz Socket AM5 170W Desktop Processor', AM5],
  ],
  gpu: [
    ['fits', 829, 'Vantor VX 770 Ti 16GB GDDR7 PCIe 5.0 Graphics Card', { 'Video memory': '16 GB', Length: '305 mm' }],
    ['accessory', 14, 'Keelworks Graphics Card Support Bracket, Anti-Sag GPU Holder'],
    ['fits', 429, 'Vantor VX 760 12GB GDDR6 PCIe 4.0 Graphics Card', { 'Video memory': '12 GB', Length: '242 mm' }],
    ['fits', 1299, 'Vantor VX 790 24GB GDDR7 PCIe 5.0 Graphics Card', { 'Video memory': '24 GB', Length: '338 mm' }],
    ['fits', 679, 'Ember EX 970 XT 16GB GDDR6 PCIe 5.0 Graphics Card', { 'Video memory': '16 GB', Length: '320 mm' }],
    ['accessory', 39, 'Keelworks PCIe 4.0 x16 GPU Riser Cable, 200 mm'],
    ['fits', 519, 'Ember EX 780 16GB GDDR6 PCIe 4.0 Graphics Card', { 'Video memory': '16 GB', Length: '280 mm' }],
  ],
  motherboard: [
    ['fits', 189, 'Tessel B850 Gaming WiFi Socket AM5 DDR5 ATX Motherboard', AM5],
    ['mismatch', 89, 'Tessel B550 Plus Socket AM4 DDR4 ATX Motherboard', AM4],
    ['fits', 139, 'Ironbark B650 Pro Socket AM5 DDR5 ATX Motherboard', AM5],
    ['mismatch', 129, 'Ironbark Z790 Edge LGA 1700 DDR5 ATX Motherboard', LGA],
    ['fits', 299, 'Tessel X870E Summit Socket AM5 DDR5 ATX Motherboard', AM5],
    ['accessory', 9, 'Replacement Backplate for AM5 Motherboard'],
  ],
  memory: [
    ['fits', 104, 'Quillon Surge 32GB (2 x 16GB) DDR5 6000 CL30 Desktop Memory', kit('DDR5', '2 x 16 GB')],
    ['mismatch', 54, 'Quillon Value 32GB (2 x 16GB) DDR4 3200 Desktop Memory', kit('DDR4', '2 x 16 GB')],
    ['fits', 86, 'Marlin Core 32GB (2 x 16GB) DDR5 5600 CL36 Desktop Memory', kit('DDR5', '2 x 16 GB')],
    ['mismatch', 74, 'Marlin Core 32GB (1 x 32GB) DDR5 5600 Desktop Memory', kit('DDR5', '1 x 32 GB')],
    ['mismatch', 79, 'Marlin Go 32GB (2 x 16GB) DDR5 5600 SO-DIMM Laptop Memory', kit('DDR5 SO-DIMM', '2 x 16 GB')],
    ['fits', 139, 'Quillon Prism RGB 32GB (2 x 16GB) DDR5 6400 CL32 Desktop Memory', kit('DDR5', '2 x 16 GB')],
    ['accessory', 12, 'Frostline Heatsink Kit for DDR5 Memory Modules'],
  ],
  storage: [
    ['fits', 149, 'Sable 990 2TB M.2 2280 PCIe 4.0 NVMe Internal SSD', { Capacity: '2 TB', Interface: 'NVMe' }],
    ['accessory', 22, 'Keelworks USB-C Enclosure for M.2 NVMe SSD up to 2TB'],
    ['fits', 112, 'Marlin P3 2TB M.2 2280 PCIe 4.0 NVMe Internal SSD', { Capacity: '2 TB', Interface: 'NVMe' }],
    ['mismatch', 64, 'Marlin P3 1TB M.2 2280 PCIe 4.0 NVMe Internal SSD', { Capacity: '1 TB', Interface: 'NVMe' }],
    ['mismatch', 98, 'Sable 870 2TB 2.5" SATA III Internal SSD', { Capacity: '2 TB', Interface: 'SATA' }],
    ['fits', 229, 'Sable Apex 2TB M.2 2280 PCIe 5.0 NVMe Internal SSD', { Capacity: '2 TB', Interface: 'NVMe' }],
  ],
  psu: [
    ['fits', 129, 'Dynamo RM 850W 80 Plus Gold Fully Modular ATX 3.1 Power Supply', { Output: '850 W' }],
    ['mismatch', 49, 'Dynamo CV 550W 80 Plus Bronze ATX Power Supply', { Output: '550 W' }],
    ['fits', 99, 'Ironbark Steady 850W 80 Plus Gold ATX Power Supply', { Output: '850 W' }],
    ['accessory', 24, 'Sleeved Extension Cable Kit for 850W Power Supply'],
    ['fits', 189, 'Dynamo HX 850W 80 Plus Platinum Fully Modular Power Supply', { Output: '850 W' }],
  ],
  case: [
    ['fits', 94, 'Keelworks Gale 400 Airflow ATX Mid Tower Computer Case', { 'Maximum card length': '360 mm' }],
    ['accessory', 19, 'Frostline 120 mm Airflow Case Fan, 3 Pack'],
    ['fits', 69, 'Ironbark Mesh One High Airflow ATX Mid Tower Computer Case', { 'Maximum card length': '345 mm' }],
    ['mismatch', 59, 'Keelworks Cube Mini-ITX Computer Case', { 'Maximum card length': '210 mm' }],
    ['fits', 149, 'Keelworks Gale 700 Airflow ATX Full Tower Computer Case', { 'Maximum card length': '420 mm' }],
  ],
  cooler: [
    [
      'fits',
      39,
      'Frostline Twin 120 Dual Tower CPU Air Cooler for AM5 / AM4 / LGA 1700',
      { Socket: 'AM5, AM4, LGA 1700' },
    ],
    ['accessory', 8, 'Frostline AM5 Mounting Kit for CPU Air Coolers'],
    ['mismatch', 17, 'Halcyon Stock Plus CPU Air Cooler for LGA 1700', { Socket: 'LGA 1700' }],
    ['fits', 109, 'Boreal D15 Quiet Dual Tower CPU Air Cooler for AM5 / AM4', { Socket: 'AM5, AM4' }],
    ['mismatch', 89, 'Boreal Flow 240 mm AIO Liquid CPU Cooler for AM5', { Socket: 'AM5' }],
    ['fits', 27, 'Frostline Solo 120 Tower CPU Air Cooler for AM5 / AM4', { Socket: 'AM5, AM4' }],
    ['accessory', 7, 'Boreal Thermal Paste for CPU Coolers, 4 g'],
  ],
};

export const PARTS: Part[] = (Object.keys(ROWS) as PartCategory[]).flatMap((category, shelf) =>
  ROWS[category].map(([fit, dollars, title, specs = {}], index) => ({
    id: `N${4100 + shelf * 130 + index * 7}`,
    category,
    title,
    priceCents: dollars * 100 + 99,
    shipping: dollars < 75 ? '$5.99 shipping' : 'Free shipping',
    specs,
    fit,
  })),
);

/** In order, so that "CPU cooler" asks for a cooler and "DDR5 motherboard" for a motherboard. */
const CUES: [PartCategory, RegExp][] = [
  ['cooler', /\b(cool|heatsink)/],
  ['motherboard', /\b(motherboard|mainboard|[bx][68][57]0)/],
  ['psu', /\b(psu|power suppl|\d{3,4} ?w\b)/],
  ['case', /\b(case|chassis|tower|airflow)/],
  ['gpu', /\b(gpu|graphics|video card|geforce|rtx|radeon|rx)/],
  ['storage', /\b(ssd|nvme|storage|\d ?tb)/],
  ['cpu', /\b(cpu|processor|ryzen)/],
  ['memory', /\b(memory|ram\b|ddr\d)/],
];

export function categoryAskedBy(query: string): PartCategory | undefined {
  return CUES.find(([, cue]) => cue.test(wordsOf(query).join(' ')))?.[0];
}

/** As loose as a real shop's search: a query for a kind of part lists all that is shelved with it. */
export function searchParts(parts: readonly Part[], query: string): Part[] {
  const category = categoryAskedBy(query);
  return parts.filter((part) => (category ? part.category === category : matchesQuery(part.title, query)));
}
