import { buildOf } from '../../tooling/tsup.ts';

export default buildOf();
