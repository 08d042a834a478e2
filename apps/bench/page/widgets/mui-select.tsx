import MenuItem from '@mui/material/MenuItem';
import TextField from '@mui/material/TextField';
import { createRoot } from 'react-dom/client';
import { slot } from '../form.ts';

createRoot(slot).render(
  <TextField select fullWidth name="billing" label="Billing period" defaultValue="Monthly">
    {['Weekly', 'Monthly', 'Quarterly', 'Yearly'].map((period) => (
      <MenuItem key={period} value={period}>
        {period}
      </MenuItem>
    ))}
  </TextField>,
);
