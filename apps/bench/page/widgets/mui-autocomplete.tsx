import Autocomplete from '@mui/material/Autocomplete';
import TextField from '@mui/material/TextField';
import { createRoot } from 'react-dom/client';
import { countries, slot, submitAs } from '../form.ts';

let chosen = '';
submitAs('country', () => chosen);

createRoot(slot).render(
  <Autocomplete
    options={countries()}
    onChange={(_, country) => {
      chosen = country?.value ?? '';
    }}
    renderInput={(props) => <TextField {...props} label="Country" />}
  />,
);
