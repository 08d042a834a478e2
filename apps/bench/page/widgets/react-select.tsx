import { createRoot } from 'react-dom/client';
import Select from 'react-select';
import { countries, slot } from '../form.ts';

createRoot(slot).render(
  <>
    <label htmlFor="markets">Markets</label>
    <Select isMulti inputId="markets" name="markets" options={countries()} />
  </>,
);
