import { buildOf, crediting } from '../../tooling/tsup.ts';

export default { ...buildOf(), ...crediting('dom-accessibility-api/LICENSE.md') };
