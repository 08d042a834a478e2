// The built packages share this copy, which loads faster. Sources import 'zod' itself: see `tooling/zod.ts`.
export { z } from 'zod';
