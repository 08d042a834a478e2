import { buildOf, crediting } from '../../tooling/tsup.ts';

// The date parser is bundled, because loading its many small files adds 20 ms to every start.
export default { ...buildOf(), ...crediting('chrono-node/LICENSE.txt') };
