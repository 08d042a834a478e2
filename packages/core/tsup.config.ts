import { buildOf, crediting } from '../../tooling/tsup.ts';

export default { ...buildOf(['src/index.ts', 'src/zod.ts']), ...crediting('zod/LICENSE') };
