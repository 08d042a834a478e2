import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DesktopDatePicker } from '@mui/x-date-pickers/DesktopDatePicker';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import dayjs from 'dayjs';
import { createRoot } from 'react-dom/client';
import { slot } from '../form.ts';

createRoot(slot).render(
  <LocalizationProvider dateAdapter={AdapterDayjs}>
    <DesktopDatePicker name="delivery" label="Delivery date" referenceDate={dayjs('2031-03-01')} />
  </LocalizationProvider>,
);
