import { buildOf } from '../../tooling/tsup.ts';

export default buildOf(['src/index.ts', 'src/contract.ts']);
